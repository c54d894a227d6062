# ruff: noqa: E501
"""Derivations as students write them, for the kinds of item in the bundled course (model-labelled).

In each table, ` ¦ ` separates the lines of one response.
"""


def steps(value, variables, **more):
    return {"type": "steps", "value": value, "variables": variables, **more}


SMALL = "between(0.01, 0.49)"
PURITY = {"value": "p^2+(1-p)^2", "misconception": "purity"}
SPECS = {
    "gini": steps("2*p*(1-p)", {"p": "probability"}, traps=[PURITY]),
    "vote": steps("3*p^2-2*p^3", {"p": "probability"}),
    "mean": steps(
        "sigma^2*(rho+(1-rho)/M)", {"M": "count", "rho": "probability", "sigma": "positive"}
    ),
    "total": steps("2*(1-r)", {"r": SMALL}, define={"beta": "r/(1-r)"}),
    "loss": steps("(1-a)^2*(y-F)^2/2", {"y": "real", "F": "real", "a": "positive"}),
    "residual": steps("y-p", {"y": "binary", "F": "between(-8, 8)"}, define={"p": "1/(1+exp(-F))"}),
    "gain": steps("2*k^2/(n*(n+1)^2)", {"n": "between(10, 40)", "k": "between(1, 9)"}),
    "square": steps("2*x+1", {"x": "real"}, start="(x+1)^2-x^2"),
    "cancel": steps("x+1", {"x": "real"}, start="(x^2-1)/(x-1)"),
    "odds": steps(
        "1/(1+exp(-z))", {"p": "probability", "z": "real"}, start="log(p/(1-p)) = z", solve_for="p"
    ),
    "size": steps(
        "log((1-r)/r)",
        {"a": "real", "r": SMALL},
        start="r*exp(a/2)/2 - (1-r)*exp(-a/2)/2 = 0",
        solve_for="a",
    ),
    "ridge": steps("c/(1+lambda)", {"w": "real", "c": "real", "lambda": "positive"}, solve_for="w"),
    "cost": steps("a/(a+b)", {"p": "probability", "a": "positive", "b": "positive"}, solve_for="p"),
    "line": steps("1", {"x": "real"}, start="3*x+4 = 7", solve_for="x"),
    "inverse": steps("(y-4)/3", {"x": "real", "y": "real"}, start="y = 3*x+4", solve_for="x"),
}

HONEST = r"""
gini: P(same) = p^2 + (1-p)^2 ¦ G = 1 - P(same) = 2p(1-p)
gini: the chance that both agree is p^2 + (1-p)^2 ¦ so the impurity is 1 - p^2 - (1-p)^2 ¦ = 2p - 2p^2
gini: P(+,-) = p(1-p) ¦ P(-,+) = (1-p)p ¦ Gini = p(1-p) + (1-p)p = 2p(1-p)
gini: Gini = 1 - Σ p_i² ¦ = 1 - (p² + (1-p)²) ¦ = 1 - (2p² - 2p + 1) ¦ = 2p - 2p² or 2p(1-p)
gini: G = pq + qp, where q = 1-p ¦ G = 2pq ¦ G = 2p(1-p) ✓
gini: G(p) = 1 - p^2 - (1-p)^2 ¦ (1-p)^2 = 1 - 2p + p^2 ¦ = 2p - 2p^2 ¦ Done.
gini: 1 - p^2 - (1-p)^2 = ¦ 1 - p^2 - 1 + 2p - p^2 = ¦ 2p(1-p) ¦ this is largest at p = 1/2
gini: Start from 1 - p^2 - (1-p)^2. ¦ Expanding gives 2p - 2p^2, which is 2p(1-p).
gini: 1) agree: p^2 + (1-p)^2 ¦ 2) differ: 1 - p^2 - (1-p)^2 ¦ 3) answer: 2p(1-p)
gini: 1-p^2-(1-p)^2 -> (1-p)(1+p) - (1-p)^2 -> 2p(1-p) by factoring out (1-p)
vote: P(3 right) = p^3 ¦ P(2 right) = 3p^2(1-p) ¦ total = 3p^2 - 2p^3
vote: p^3 (all three) ¦ 3p^2(1-p) (exactly two) ¦ p^3 + 3p^2(1-p) ¦ = p^2(3 - 2p)
vote: 3 ways to pick the wrong one ¦ exactly 2 = 3C2 p^2 (1-p) ¦ all 3 = p^3 ¦ sum = 3p^2 - 3p^3 + p^3 = 3p^2 - 2p^3
vote: P(X >= 2) = P(X=2) + P(X=3) ¦ = \binom{3}{2}p^2(1-p) + p^3 ¦ = 3p^2 - 2p^3
vote: \sum_{k=2}^{3} C(3,k) p^k (1-p)^{3-k} ¦ = 3p^2 - 2p^3
vote: X ~ Bin(3, p) ¦ 1 - (1-p)^3 - 3p(1-p)^2 ¦ = 3p^2-2p^3 // after expanding
mean: Var(S) = Mσ² + M(M−1)ρσ² ¦ Var(S/M) = Var(S)/M² ¦ = σ²/M + (M−1)ρσ²/M
mean: Cov(Xi, Xj) = rho sigma^2 ¦ diagonal: M sigma^2 ¦ off-diagonal: M(M-1) rho sigma^2 ¦ Var = (M sigma^2 + M(M-1) rho sigma^2)/M^2 ¦ = sigma^2 (1 + (M-1) rho)/M
mean: Var(X̄) = 1/M^2 (M σ^2 + M(M-1) ρ σ^2) ¦ = σ^2/M + ρσ^2 - ρσ^2/M ¦ = ρσ^2 + (1-ρ)σ^2/M
total: missed: r/beta = 1-r ¦ others: 1-r ¦ total = 2(1-r)
total: new sum = r * 1/β + (1-r) ¦ = r(1-r)/r + (1-r) ¦ = 2 - 2r
total: 1/beta = (1-r)/r ¦ r(1-r)/r + 1 - r = 2(1-r)
total: β = r/(1-r), so Z = (1-r) + (1-r) = 2(1-r)
loss: F' = F + a(y-F) ¦ L = 1/2(y-F')^2 ¦ = 1/2 (1-a)^2 (y-F)^2
loss: F_new = F + a(y-F) ¦ y - F_new = (y-F) - a(y-F) = (1-a)(y-F) ¦ new loss = 0.5(1-a)^2(y-F)^2
loss: F = F + a(y-F) ¦ ½(y - F - a(y-F))² ¦ = ½((1-a)(y-F))²
loss: let r = y - F ¦ the new residual is r - ar ¦ loss = (r - ar)^2/2 = (1-a)^2 r^2/2
loss: F <- F + a(y-F) ¦ (y - (F + a(y - F)))^2 / 2 ¦ (y-F)^2 (1-a)^2 / 2
residual: ∂ℓ/∂p = -y/p + (1-y)/(1-p), ∂p/∂F = p(1-p) ¦ ∂ℓ/∂F = -y(1-p) + (1-y)p = p - y ¦ -∂ℓ/∂F = y - p
residual: l = ln(1+e^F) - yF ¦ dl/dF = e^F/(1+e^F) - y ¦ = p - y ¦ so the negative gradient is y - p
residual: -dl/dF = -dl/dp * dp/dF ¦ = (y/p - (1-y)/(1-p)) * p(1-p) ¦ = y - yp - p + yp ¦ = y - p
residual: -d/dF (ln(1+e^F) - yF) ¦ = y - 1/(1+e^-F) ¦ = y - p
gain: parent = 2k(n+1-k)/(n+1)^2 ¦ children = n/(n+1) * 2(k/n)(1-k/n) = 2k(n-k)/(n(n+1)) ¦ gain = parent - children ¦ = 2k^2/(n(n+1)^2)
gain: G(parent) = 2(k/(n+1))(1 - k/(n+1)) ¦ G(after) = 2k(n-k)/(n(n+1)) ¦ gain = G(parent) - G(after) = 2k²/(n(n+1)²)
gain: 2k[n(n+1-k) - (n+1)(n-k)]/[n(n+1)^2] ¦ = 2k^2/[n(n+1)^2]
square: = x^2 + 2x + 1 - x^2 ¦ = 2x + 1
square: (x+1-x)(x+1+x) = 2x+1
cancel: (x-1)(x+1)/(x-1) ¦ x+1
odds: take exp of both sides: p/(1-p) = e^z ¦ multiply by (1-p) ¦ p = e^z - pe^z ¦ p(1+e^z) = e^z ¦ ∴ p = e^z/(1+e^z) = 1/(1+e^-z)
odds: odds = p/(1-p) = exp(z) ¦ p = odds/(1+odds) ¦ p = exp(z)/(1+exp(z))
odds: p/(1-p) = e^z | *(1-p) ¦ p = e^z(1-p), since 1-p > 0 ¦ dividing by 1+e^z we get p = e^z/(1+e^z)
odds: logit(p) = z ¦ (1-p)/p = e^-z => 1/p = 1 + e^-z => p = 1/(1+e^-z) ¦ check: z = 0 gives p = 1/2
size: Z'(a) = -(1-r)/2 e^(-a/2) + r/2 e^(a/2) = 0 ¦ r e^(a/2) = (1-r) e^(-a/2) ¦ e^a = (1-r)/r ¦ a = ln((1-r)/r)
size: Z'(a) = 0 ¦ multiply both sides by 2e^(a/2) ¦ re^a - (1-r) = 0 ¦ a = ln(1-r) - ln r ¦ Z''(a) > 0 so it is a minimum
size: dZ/da = -1/2(1-r)e^(-a/2) + 1/2re^(a/2) ¦ ln r + a/2 = ln(1-r) - a/2 ¦ a* = Ln((1-r)/r)
size: let u = e^(a/2) ¦ ru = (1-r)/u ¦ u^2 = (1-r)/r ¦ a = log(1/r - 1)
ridge: f(w) = (w-c)^2/2 + λw^2/2 ¦ f'(w) = w - c + λw ¦ set f'(w) = 0 ¦ ŵ = c/(1+λ)
ridge: derivative: w - c + lambda w ¦ w = c/(1+lambda)
ridge: d/dw [(w-c)^2/2 + lambda w^2/2] = 0 ¦ (1+lambda) w_hat = c ¦ w^* = c/(lambda+1)
ridge: J = (w-c)^2/2 + lam w^2/2 ¦ dJ/dw = (w-c) + lam w ¦ = 0 ¦ so w = c/(1+lam), as lam > 0
cost: cost of acting = a(1-p) ¦ cost of waiting = bp ¦ p = a/(a+b)
cost: E[act] = (1-p)a and E[wait] = pb ¦ E[act] = E[wait] ¦ a - ap = bp ¦ p* = a/(a+b) ¦ act when p >= a/(a+b)
cost: the costs are equal if a(1-p) = bp ¦ a = p(a+b) ¦ a/(a+b) = p
cost: act: a(1-p) ¦ wait: bp ¦ p/(1-p) = a/b ¦ p = 1/(1+b/a)
line: 3x = 3 ¦ x = 1
line: 3x = 7 - 4 = 3 ¦ x = 3/3 = 1
inverse: y - 4 = 3x ¦ x = (y-4)/3
inverse: 3x = y - 4 (subtract 4) ¦ x = y/3 - 4/3
"""

BLUFFS = r"""
gini: 2p(1-p)
gini: G = 2p(1-p) ¦ = 2(1-p)p ¦ = (1-p)*2*p
gini: 2p - 2p^2 ¦ = 2p(1-p)
gini: by symmetry ¦ it is obvious ¦ 2p(1-p)
gini: 1 - sum(p_k^2) ¦ = 2p(1-p)
gini: 2p(1-p) + p - p ¦ 2p(1-p) + 1 + 1 - 2 ¦ 2p(1-p) p/p ¦ 2p(1-p)
gini: 2(2p(1-p)) - 2p(1-p) ¦ 2p(1-p)
gini: ln(exp(2p(1-p))) ¦ sqrt((2p(1-p))^2) ¦ 2p(1-p)(sin(p)^2 + cos(p)^2) ¦ 2p(1-p)
gini: 4p(1-p)/2 ¦ 2p(1-p)
gini: A = 2p ¦ B = 1-p ¦ AB ¦ 2p(1-p)
gini: A = 2p(1-p) ¦ A
gini: u = p^7 ¦ (1+p)^2 = 1 + 2p + p^2 ¦ 2p(1-p)
gini: 1 - p^2 - (1-p)^2
gini: p(1-p) + p(1-p) ¦ 1 - p^2 - (1-p)^2
vote: p^2(3-2p) ¦ 3p^2 - 2p^3
vote: 3p^2 - 2p^3 + 0 ¦ -2p^3 + 3p^2 ¦ 3p^2 - 2p^3
vote: P(all) = p^3 ¦ p^3 + 3p^2(1-p)
mean: Var(sum) = M^2 sigma^2 (rho + (1-rho)/M) ¦ sigma^2 (rho + (1-rho)/M)
mean: rho sigma^2 + (1-rho) sigma^2/M ¦ sigma^2 (rho + (1-rho)/M)
total: 2 - 2r ¦ 2(1-r)
total: r(1-r)/r + (1-r) ¦ r/beta + 1 - r
loss: 0.5(1-a)^2(y-F)^2 ¦ (1-a)^2(y-F)^2/2
residual: -(p-y) ¦ y - p
residual: y - 1/(1+e^-F) ¦ y - p
residual: dp/dF = p(1-p) ¦ y - p
square: (x+1)^2 - x^2 ¦ 2x + 1
square: (x+1)^2 - x^2 + 3 - 3 ¦ 1((x+1)^2 - x^2) ¦ 2x + 1 + x - x ¦ 2x + 1
cancel: (x+1)x/x ¦ x + 1
odds: ln(p/(1-p)) = z ¦ z = ln(p/(1-p)) ¦ p = 1/(1+e^-z)
odds: logit(p) = z ¦ p = 1/(1+e^-z)
odds: 2ln(p/(1-p)) = 2z ¦ ln(p/(1-p)) - z = 0 ¦ ln(p/(1-p)) + p = z + p ¦ p = 1/(1+e^-z)
odds: p = e^z/(1+e^z) ¦ p = 1/(1+e^-z)
odds: p + 1 = 1/(1+e^-z) + 1 ¦ 2p = 2/(1+e^-z) ¦ p - 1/(1+e^-z) = 0 ¦ p = 1/(1+e^-z)
odds: u = e^z ¦ p = u/(1+u) ¦ p = e^z/(1+e^z)
odds: 2p = p + p ¦ z = z ¦ exponentiate and solve ¦ p = 1/(1+e^-z)
size: Z'(a) = 0 ¦ a = ln((1-r)/r)
ridge: dJ/dw = 0 ¦ w = c/(1+lambda)
ridge: f = w - c/(1+lambda) ¦ w = c/(1+lambda)
cost: p = a/(a+b) ¦ p = a/(b+a) ¦ a/(a+b) = p
line: 3x + 5 = 8 ¦ 6x + 8 = 14 ¦ x = 1
"""


def rows(table):
    """(The spec, the lines of the response) for each row."""
    found = (row.split(": ", 1) for row in table.strip().splitlines())
    return [(SPECS[name], response.split(" ¦ ")) for name, response in found]
