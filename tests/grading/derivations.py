# ruff: noqa: E501
"""Derivations as students write them, for the kinds of item in the bundled course (model-labelled).

In each table, ` ¦ ` separates the lines of one response.
"""


def steps(value, variables, **more):
    return {"type": "steps", "value": value, "variables": variables, **more}


SMALL = "between(0.01, 0.49)"
ARRAYS = {"X": "matrix(n, d)", "w": "vector(d)", "y": "vector(n)"}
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
    "mat": steps("inv(X.T@X+lambda*I)@X.T@y", ARRAYS | {"lambda": "positive"}, solve_for="w"),
    "grad": steps("X.T@(X@w-y)/n", ARRAYS),
    "der": steps("2*x*sin(x)+x^2*cos(x)", {"x": "real"}, start="diff(x^2*sin(x), x)"),
    "exp": steps("x^2+5*x+6", {"x": "real"}, start="(x+2)*(x+3)"),
    "frac": steps("1/(x*(x+1))", {"x": "positive"}, start="1/x-1/(x+1)"),
    "line": steps("1", {"x": "real"}, start="3*x+4 = 7", solve_for="x"),
    "linear": steps("2*y-3", {"x": "real", "y": "real"}, start="2*x+6 = 4*y", solve_for="x"),
    "sides": steps("2*y-3", {"x": "real", "y": "real"}, start="5*x+6 = 3*x+4*y", solve_for="x"),
    "slope": steps("5*exp(-5*x)/(1+exp(-5*x))^2", {"x": "real"}, start="diff(1/(1+exp(-5*x)), x)"),
    "half": steps("F-y", {"y": "real", "F": "real"}, start="diff((y-F)^2/2, F)"),
    "outer": steps(
        "(p-y)/(p*(1-p))",
        {"p": "probability", "y": "binary"},
        start="diff(-y*log(p) - (1-y)*log(1-p), p)",
    ),
    "chain": steps("2*x*cos(x^2)", {"x": "real"}, start="diff(sin(x^2), x)"),
    "quotient": steps("(3-x^2)/(x^2+3)^2", {"x": "real"}, start="diff(x/(x^2+3), x)"),
    "root": steps("x/sqrt(x^2+1)", {"x": "real"}, start="diff(sqrt(x^2+1), x)"),
    "logs": steps("-(log(p) + 3*log(1-p))/4", {"p": "probability"}),
    "brier": steps(
        "2*(p-y)*p*(1-p)/n",
        {"z": "real", "y": "binary", "n": "count"},
        define={"p": "sigmoid(z)"},
        start="diff((p-y)^2/n, z)",
    ),
    "double": steps(
        "2*(y-p)",
        {"F": "between(-4, 4)", "y": "binary"},
        define={"p": "sigmoid(2*F)"},
        start="diff(y*log(p) + (1-y)*log(1-p), F)",
    ),
    "penalised": steps("X.T@(X@w-y)/n + 2*w", ARRAYS),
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
gini: P(differ) = P(pos then neg) + P(neg then pos) ¦ = p*(1-p) + (1-p)*p ¦ = 2*p*(1-p)
gini: Gini = 1 - (p_+^2 + p_-^2) ¦ p_+ = p, p_- = 1-p ¦ = 1 - p^2 - (1-p)^2 ¦ = 2p(1-p)
gini: first positive, second negative: p(1-p) ¦ first negative, second positive: (1-p)p ¦ add them: 2p(1-p)
gini: I = 1 - [p^2 + (1-p)^2] ¦ I = 1 - [p^2 + 1 - 2p + p^2] ¦ I = 2p - 2p^2 ¦ I = 2p(1 - p).
gini: Both positive: p^2. Both negative: (1-p)^2. ¦ So impurity = 1 - p^2 - (1-p)^2 = 2p(1-p)
gini: P(agree) = p^2 + (1-p)^2 ¦ = 2p^2 - 2p + 1 ¦ 1 - P(agree) = 2p - 2p^2
gini: let p1 = p and p2 = 1-p ¦ G = 1 - p1^2 - p2^2 ¦ G = -2p^2 + 2p
gini: $G = 1 - p^2 - (1-p)^2$ ¦ $= 2p - 2p^2$ ¦ $\boxed{G = 2p(1-p)}$
gini: 1 - p^2 - (1-p)^2 ¦ 2p(1-p) ¦ This is the Gini impurity for 2 classes
gini: 1 - p^2 - (1-p)^2 = 2p(1-p) ¦ which is 2 times the variance of a Bernoulli(p)
gini: 1 - p^2 - (1-p)^2 = 2p(1-p) ¦ (max 1/2 at p = 1/2)
gini: 1 - p^2 - (1-p)^2 = 2p(1-p) for 0 <= p <= 1
vote: RRW, RWR, WRR each have p^2(1-p) ¦ RRR has p^3 ¦ 3p^2(1-p) + p^3 = 3p^2 - 2p^3
vote: majority right = exactly two right or all three right ¦ = 3*p*p*(1-p) + p*p*p ¦ = 3p^2 - 2p^3
vote: Pr[2 of 3] = 3p^2 q, q = 1-p ¦ Pr[3 of 3] = p^3 ¦ Pr[maj] = 3p^2 q + p^3 = p^2(3q + p) = p^2(3-2p)
vote: P2 = 3p²(1−p) ¦ P3 = p³ ¦ P = P2 + P3 ¦ P = 3p² − 2p³
vote: two right -> 3p^2(1-p) ¦ three right -> p^3 ¦ total -> 3p^2 - 3p^3 + p^3 = 3p^2 - 2p^3
vote: P(wrong) = (1-p)^3 + 3p(1-p)^2 ¦ P(right) = 1 - P(wrong) ¦ P(right) = 3p^2 - 2p^3
vote: case 1: all correct, p^3 ¦ case 2: two correct, 3p^2(1-p) ¦ p^3 + 3p^2(1-p) = 3p^2 - 2p^3
mean: Var(1/M sum X_i) = 1/M^2 Var(sum X_i) ¦ = 1/M^2 * (sum Var(X_i) + sum_{i != j} Cov(X_i, X_j)) ¦ = 1/M^2 * (M*sigma^2 + M*(M-1)*rho*sigma^2) ¦ = sigma^2/M + (M-1)/M * rho*sigma^2
mean: M diagonal entries, each sigma^2 ¦ M(M-1) off-diagonal entries, each rho sigma^2 ¦ V = (M sigma^2 + M(M-1) rho sigma^2)/M^2 ¦ V = sigma^2/M (1 + (M-1) rho)
mean: var(sum) = Mσ² + (M²−M)ρσ² ¦ divide by M² ¦ var(mean) = σ²/M + (1 − 1/M)ρσ²
mean: S = X1 + ... + XM ¦ Var S = Mσ²(1 + (M-1)ρ) ¦ Var(S/M) = σ²(1 + (M-1)ρ)/M
total: missed rows: r -> r/β = r(1-r)/r = 1-r ¦ correct rows stay at 1-r ¦ sum = 2(1-r)
total: W = r/beta + (1-r) ¦ W = r*(1-r)/r + 1 - r ¦ W = (1-r) + (1-r) ¦ W = 2 - 2r
total: r * (1/beta) + (1-r) * 1 ¦ = 2(1-r)
total: r*(1-r)/r + (1-r) = 2(1-r)
loss: new prediction = F + a(y-F) ¦ new residual = y - F - a(y-F) = (1-a)(y-F) ¦ L = (1-a)^2 (y-F)^2 / 2
loss: F -> F + a(y - F) ¦ L' = ½ (y − F − a(y − F))² ¦ = ½ (y−F)² (1−a)²
loss: e = y - F ¦ new loss = (y - F - a(y-F))^2/2 ¦ = (1-a)^2 (y-F)^2/2
loss: F1 = F + a*(y-F) ¦ L(F1) = (1/2)*(y-F1)**2 ¦ = (1/2)*(1-a)**2*(y-F)**2
loss: 1/2[y - (F + a(y-F))]^2 ¦ 1/2[(y-F) - a(y-F)]^2 ¦ (1/2)(1-a)^2(y-F)^2
residual: p = σ(F), p' = p(1-p) ¦ dℓ/dF = -y p'/p + (1-y) p'/(1-p) ¦ = -y(1-p) + (1-y)p ¦ = p - y ¦ negate: y - p
residual: By the chain rule, dl/dF = (dl/dp)(dp/dF) ¦ dl/dp = (p-y)/(p(1-p)) ¦ dp/dF = p(1-p) ¦ dl/dF = p - y ¦ -dl/dF = y - p
residual: ln p = -ln(1+e^-F) ¦ ln(1-p) = -ln(1+e^F) ¦ -l = yF - ln(1+e^F) ¦ d(-l)/dF = y - e^F/(1+e^F) = y - p
residual: -\frac{\partial \ell}{\partial F} = \left(\frac{y}{p} - \frac{1-y}{1-p}\right) p(1-p) ¦ = y(1-p) - (1-y)p ¦ = y - p
residual: if y = 1: -dl/dF = 1-p ¦ if y = 0: -dl/dF = -p ¦ so y(1-p) - (1-y)p = y - p
gain: before: 2 * k/(n+1) * (n+1-k)/(n+1) ¦ after: 2k(n-k)/(n(n+1)) ¦ gain = 2k/(n+1) * [(n+1-k)/(n+1) - (n-k)/n] ¦ = 2k/(n+1) * k/(n(n+1)) ¦ = 2k^2/(n(n+1)^2)
gain: p = k/(n+1) ¦ G_parent = 2p(1-p) ¦ q = k/n ¦ G_child = 2q(1-q) ¦ gain = G_parent - n/(n+1) G_child ¦ = 2k^2/(n^3+2n^2+n)
gain: Δ = 2k(n+1-k)/(n+1)^2 - 2k(n-k)/(n(n+1)) ¦ Δ = (2/n)(k/(n+1))^2
odds: e^(ln(p/(1-p))) = e^z ¦ p = e^z (1 - p) ¦ p = 1/(1+exp(-z))
odds: ln p - ln(1-p) = z ¦ p/(1-p) = e^z [exp] ¦ p + p e^z = e^z (+ pe^z) ¦ p = e^z / (1 + e^z) (divide by 1+e^z)
odds: p/(1-p) = e^z ¦ cross multiply: p = e^z - p*e^z ¦ add p*e^z to both sides ¦ factor out p: p(1+e^z) = e^z ¦ Final answer: p = e^z/(1+e^z)
odds: p/(1-p) = e^z ¦ p = e^z/(1+e^z) = σ(z)
odds: let q = 1-p ¦ p/q = e^z ¦ p + q = 1 ¦ q = 1/(1+e^z) ¦ p = 1 - q = e^z/(1+e^z)
size: Z'(a) = -½(1-r)e^{-a/2} + ½ r e^{a/2} ¦ Setting this to 0, r e^{a/2} = (1-r) e^{-a/2} ¦ ⇒ e^a = (1-r)/r ¦ ⇒ a = ln[(1-r)/r]
size: Z(a) = (1-r)e^(-a/2) + r e^(a/2) ¦ 0 = -(1-r)e^(-a/2)/2 + r e^(a/2)/2 ¦ e^(a/2)/e^(-a/2) = (1-r)/r ¦ take logs ¦ a = -ln(r/(1-r))
size: Z' = 0 ¦ r*exp(a) = 1-r ¦ a = log((1-r)/r) > 0
ridge: (w - c) + λw = 0 ¦ w + λw = c ¦ w = c/(1+λ)
ridge: ∂/∂w: (w-c) + λw = 0 ¦ w = c / (1 + λ)
ridge: L'(w) = 2(w-c)/2 + 2λw/2 = w - c + λw = 0 ¦ w = 1/(1+λ) c
ridge: gradient is w - c + lambda*w ¦ setting it to zero gives (1+lambda)w = c ¦ hence w = c/(1+lambda). ¦ second derivative 1 + lambda > 0, so minimum
cost: Expected cost of acting: a(1-p) ¦ Expected cost of waiting: b p ¦ Set equal: a(1-p) = bp ¦ a = ap + bp ¦ p = a/(a+b)
cost: C_act = (1-p)*a, C_wait = p*b ¦ C_act = C_wait ¦ p = a/(b+a)
cost: P(neg)*a = P(pos)*b ¦ (1-p)a = pb ¦ threshold p = a/(a+b)
cost: a(1-p) = b(p) ¦ p_0 = a/(a+b)
mat: X^T(Xw-y) + λw = 0 ¦ A = X^TX + λI ¦ Aw = X^Ty ¦ w = A^-1 X^T y
grad: L = 1/(2n) ||Xw-y||^2 ¦ ∇L = 1/n sum_i (x_i^T w - y_i) x_i ¦ = 1/n X^T(Xw-y)
grad: r = Xw - y ¦ grad = (2X^TXw - 2X^Ty)/(2n) ¦ = X^T r/n
der: u = x^2, v = sin x ¦ u' = 2x, v' = cos x ¦ u'v + uv' = 2x sin x + x^2 cos x
der: d/dx(x^2) sin(x) + x^2 d/dx(sin x) ¦ = 2x sin(x) + x^2 cos(x)
exp: x^2 + 3x + 2x + 6 ¦ x^2 + 5x + 6
exp: x(x+3) + 2(x+3) = x^2+5x+6
frac: (x+1-x)/(x(x+1)) ¦ 1/(x(x+1))
frac: (x+1)/(x(x+1)) - x/(x(x+1)) = 1/(x^2+x)
gini: chance of different classes = 2 x p x (1-p) ¦ p(1-p) + (1-p)p ¦ = 2p(1-p)
gini: The two draws agree with probability p^2 + (1-p)^2 ¦ They differ with probability 1 - p^2 - (1-p)^2 = 2p(1-p)
gini: - same class: p^2 + (1-p)^2 ¦ - different: 1 - (p^2 + (1-p)^2) ¦ = 2p - 2p^2
vote: 3p^2(1-p) <- exactly two ¦ p^3 <- all three ¦ 3p^2(1-p) + p^3 = 3p^2 - 2p^3
mean: Var(X̄) = (1/M²) Σᵢ Σⱼ Cov(Xᵢ,Xⱼ) ¦ = (1/M²)[Mσ² + M(M−1)ρσ²] ¦ = σ²[1 + (M−1)ρ]/M ¦ → ρσ² as M → ∞
mean: (Mσ^2 + M(M-1)ρσ^2) / M^2 ¦ cancel M ¦ (σ^2 + (M-1)ρσ^2) / M
loss: old loss L = (y-F)^2/2 ¦ new loss = (y - F - a(y-F))^2/2 = (1-a)^2 L
odds: Exponentiating, p/(1-p) = e^z. Then p = (1-p)e^z, i.e. p(1+e^z) = e^z. Hence p = e^z/(1+e^z).
size: Z'(a) = (r e^(a/2) - (1-r) e^(-a/2))/2 ¦ Z'(a) = 0 iff r e^a = 1-r iff a = ln((1-r)/r)
size: differentiate and set to zero ¦ r e^{a/2} = (1-r) e^{-a/2} ¦ e^{a/2} = sqrt((1-r)/r) ¦ a = 2 ln sqrt((1-r)/r) ¦ = ln((1-r)/r)
ridge: d/dw (w-c)^2/2 = w - c ¦ d/dw lambda w^2/2 = lambda w ¦ sum = 0 ¦ w = c/(1+lambda)
cost: E(cost | act) = a(1-p) ¦ E(cost | wait) = bp ¦ indifferent when a(1-p) = bp ¦ so p = a/(a + b)
vote: need 2 or 3 correct ¦ 3p^2(1-p) + p^3 ¦ = p^2(3 - 3p + p) ¦ = p^2(3 - 2p)
total: misclassified weight becomes r/beta ¦ the rest is unchanged at 1-r ¦ r/beta + 1 - r = (1-r) + (1-r) ¦ = 2(1-r)
linear: 2x = 4y - 6 ¦ x = 2y - 3
sides: 2x = 4y - 6 ¦ x = 2y - 3
residual: (y-p)/(p(1-p))*p(1-p) ¦ y-p
residual: if y = 1: -dl/dF = (1/p) p(1-p) = 1-p ¦ if y = 0: -dl/dF = -p(1-p)/(1-p) = -p ¦ so in both cases y - p
residual: Case y = 1: ¦ l = -ln p ¦ -dl/dF = 1 - p ¦ Case y = 0: ¦ l = -ln(1-p) ¦ -dl/dF = -p ¦ -dl/dF = y - p
slope: u = 1+e^(-5x) ¦ dp/dx = -1/u^2 * (-5e^(-5x)) = 5e^(-5x)/(1+e^(-5x))^2
slope: (0 - 1*(-5)exp(-5x))/(1+exp(-5x))^2 ¦ 5exp(-5x)/(1+exp(-5x))^2
slope: outer: -1/(1+e^(-5x))^2 ¦ inner: -5e^(-5x) ¦ product: 5e^(-5x)/(1+e^(-5x))^2
slope: z = 5x, so dz/dx = 5 ¦ dp/dz = e^-z/(1+e^-z)^2 ¦ dp/dx = 5e^(-5x)/(1+e^(-5x))^2
slope: The factors are -1/(1+e^(-5x))^2 and -5e^(-5x) ¦ Their product is 5e^(-5x)/(1+e^(-5x))^2
half: 1/2 * 2(y-F) * (-1) ¦ F - y
penalised: g1 = X^T(Xw-y)/n ¦ g2 = 2w ¦ g1 + g2 = X^T(Xw-y)/n + 2w
vote: P(X = 2) + P(X = 3) = 3p^2(1-p) + p^3 ¦ so the majority is right with probability 3p^2 - 2p^3
total: the missed rows now weigh r/beta ¦ the rest have total weight 1 - r ¦ so the sum comes out at 2(1-r)
gain: 2k/(n+1) * [(n+1-k)/(n+1) - (n-k)/n] ¦ the bracket is k/n - k/(n+1) = k/(n(n+1)) ¦ so gain = 2k^2/(n(n+1)^2)
logs: -1/4 * ln(p(1-p)^3) ¦ = -1/4 * (ln p + 3 ln(1-p))
slope: Let g(x) = 1 + exp(-5x). Then g'(x) = -5exp(-5x). ¦ dp/dx = -g'(x)/g(x)^2 ¦ = 5exp(-5x)/(1+exp(-5x))^2
outer: y=1 gives -1/p ¦ y=0 gives 1/(1-p) ¦ in general -y/p + (1-y)/(1-p) = (p-y)/(p(1-p))
logs: -ln(p(1-p)^3)/4 ¦ = -(ln p + ln (1-p)^3)/4 ¦ = -(ln p + 3 ln(1-p))/4
brier: 2(p-y)/n * p(1-p) ¦ 2p(1-p)(p-y)/n
root: 2x/(2sqrt(x^2+1)) = x/sqrt(x^2+1)
total: Missed rows weigh r before, and r/beta = 1-r after. ¦ Altogether 2(1-r).
residual: y(1-p) - p(1-y) ¦ y - p = the residual
chain: cos(x^2) * 2x ¦ 2x cos(x^2)
quotient: ((x^2+3) - x*2x)/(x^2+3)^2 ¦ (3-x^2)/(x^2+3)^2
quotient: (x^2 + 3 - 2x^2)/(x^2+3)^2 ¦ (3-x^2)/(x^2+3)^2
quotient: 1/(x^2+3) - 2x^2/(x^2+3)^2 ¦ (3-x^2)/(x^2+3)^2
der: 2x sin(x) + x^2 cos(x) ¦ x(2 sin(x) + x cos(x))
line: x = (7-4)/3 ¦ x = 1
sides: 5x - 3x = 4y - 6 ¦ x = 2y - 3
loss: L = (y-F)^2/2 ¦ new L = (y - F - a(y-F))^2/2 ¦ = (1-a)^2 (y-F)^2/2
mean: 1/M^2 * M(σ^2 + (M-1)ρσ^2) ¦ = ρσ^2 + (1-ρ)σ^2/M
total: A = r/beta = 1-r ¦ B = 1-r ¦ A + B = 2(1-r)
"""

BLUFFS = r"""
gain: A = k^2/(n(n+1)^2) ¦ B = k^2/(n(n+1)^2) ¦ A + B ¦ 2k^2/(n(n+1)^2)
total: sqrt(4(1-r)^2) ¦ 2(1-r)
total: (8(1-r)^3)^(1/3) ¦ 2(1-r)
total: 2^300 (1-r)/2^299 ¦ 2(1-r)
gini: 2p^100 (1-p)/p^99 ¦ 2p(1-p)
mean: M σ^2 (ρ + (1-ρ)/M) M/M^2 ¦ σ^2 (ρ + (1-ρ)/M)
line: x^2 + x = 2 ¦ x = 1
line: 2^x = 2 ¦ x = 1
gain: 2k^2/(n(n+1)^2) ¦ 2k^2/(n^3+2n^2+n)
slope: 10e^(-5x)/(2(1+e^(-5x))^2) ¦ 5e^(-5x)/(1+e^(-5x))^2
outer: (p-y)/(p-p^2) ¦ (p-y)/(p(1-p))
loss: ((1-a)(y-F))^2/2 ¦ (1-a)^2 (y-F)^2/2
gini: if p = 0: G = 0*1 = 0 ¦ if p = 1: G = 1*0 = 0 ¦ 2p(1-p)
double: 2y - 2p ¦ 2(y-p)
gini: f(p) = 2p ¦ g(p) = 1-p ¦ G = f(p) g(p) = 2p(1-p)
residual: y - sigmoid(F) ¦ y - p
residual: (y-p)(1+p)/(1+p) ¦ y - p
residual: if y = 1: 1 - p ¦ if y = 0: -p ¦ y - p
outer: -(y-p)/(p(1-p)) ¦ (p-y)/(p(1-p))
slope: d/dx (1/(1+e^(-5x))) ¦ 5e^(-5x)/(1+e^(-5x))^2
slope: 1*5e^(-5x)/(1+e^(-5x))^2 ¦ -(-(5e^(-5x)/(1+e^(-5x))^2)) ¦ 5e^(-5x)/(1+e^(-5x))^2
linear: x + 1 = 2y - 3 + 1 ¦ x = 2y - 3
gini: the usual formula for this impurity 2p - 2p^2 ¦ 2p(1-p)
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
gini: q = 1-p ¦ 2pq ¦ 2p(1-p)
gini: 2p(1-p) = 2p(1-p) ¦ Therefore 2p(1-p)
gini: p(1-p)*2 ¦ 2*(p - p^2) ¦ 2p(1-p)
gini: 2p(1-p)^1 ¦ --2p(1-p) ¦ 2p(1-p)
gini: 2p(1-p) + 0*p^3 ¦ 2p(1-p)
gini: 2(p+0)(1-p) ¦ (1+1)p(1-p) ¦ 2p(1-p)
gini: 2p(1-p)(1-p)/(1-p) ¦ 2p^2(1-p)/p ¦ 2p(1-p)
gini: 2p(-p+1) ¦ -2p(p-1) ¦ 2p(1-p)
gini: 1 = 1 ¦ p = p ¦ 2p(1-p)
gini: x = 5 ¦ y = x + 1 ¦ 2p(1-p)
gini: 2p(1-p) + k - k ¦ 2p(1-p)
gini: 2p(1-p)*(3/3) ¦ 6p(1-p)/3 ¦ 2p(1-p)
gini: half = p(1-p) ¦ 2p(1-p)
vote: 3p^2 - 2p^3 + p - p ¦ (3p^2 - 2p^3)*1 ¦ 3p^2-2p^3
vote: (6p^2 - 4p^3)/2 ¦ 3p^2-2p^3
vote: 3pp - 2ppp ¦ 3p^2-2p^3
mean: sigma^2 (rho + (1-rho)/M) M/M ¦ sigma^2 (rho + (1-rho)/M)
residual: y - p + 1 - 1 ¦ y + (-p) ¦ y-p
residual: dl/dF = p - y ¦ -dl/dF = y - p
gain: 2k^2/(n(n+1)(n+1)) ¦ 2k^2/(n(n+1)^2)
odds: p = 1/(1+e^-z) + 0 ¦ p*1 = 1/(1+e^-z) ¦ p = 1/(1+e^-z)
odds: ln(p/(1-p))^3 = z^3 ¦ -ln(p/(1-p)) = -z ¦ p = 1/(1+e^-z)
odds: p^2 = (1/(1+e^-z))^2 ¦ p = 1/(1+e^-z)
odds: p = sigmoid(z) ¦ p = 1/(1+e^-z)
odds: 2p = 2/(1+e^-z) ¦ p/3 = 1/(3(1+e^-z)) ¦ p = 1/(1+e^-z)
ridge: 2w = 2c/(1+lambda) ¦ w + c = c/(1+lambda) + c ¦ w = c/(1+lambda)
ridge: w = 2c/(2+2lambda) ¦ w = c/(1+lambda)
cost: p = a^2/(a(a+b)) ¦ p = a/(a+b)
size: a = ln(1-r) - ln(r) ¦ a = ln((1-r)/r)
exp: (x+3)(x+2) ¦ x^2+5x+6
gini: G = 2p(1-p) ¦ G + 1 = 2p(1-p) + 1 ¦ G = 2p(1-p)
loss: (a-1)^2 (F-y)^2/2 ¦ (1-a)^2 (y-F)^2/2
total: 2(1-r)(1+r)/(1+r) ¦ 2-2r
exp: x^2 + 4x + x + 6 ¦ x^2+5x+6
quotient: (4 - 1 - x^2)/(x^2+3)^2 ¦ (3-x^2)/(x^2+3)^2
quotient: 3/(x^2+3)^2 - x^2/(x^2+3)^2 ¦ (3-x^2)/(x^2+3)^2
residual: dl/dF = p - y ¦ -dl/dF = -p + y ¦ y - p
"""

# Each has a false line, a wrong result, or a result that is hedged or denied.
FLAWED = r"""
gini: 1 - p^2 - (1-p)^2 = 2p(1-p) = about zero
gini: 1 - p^2 - (1-p)^2 = 2p(1-p) = half the answer
gini: 1 - p^2 - (1-p)^2 ¦ so the cube of 2p(1-p)
gini: 1 - p^2 - (1-p)^2 ¦ so it is not equal 2p(1-p)
logs: -ln(p(1-p)^3)/4 ¦ = -(ln p + ln (1-p)^3)/4
gini: 1 - p^2 - (1-p)^2 ¦ the impurity is 2p - p^2 = 2p(1-p)
residual: if y = 1: -dl/dF = 1/p = 1-p ¦ if y = 0: -dl/dF = -p ¦ y - p
gini: 1 - p^2 - (1-p)^2 = p(1-p) ¦ so a careless person writes 2p(1-p)
gini: 1 - p^2 - (1-p)^2 ¦ the answers are p and 2p(1-p)
gini: 1 - p^2 - (1-p)^2 ¦ = 2p - p^2 (expanding) ¦ = 2p(1-p)
gini: 1 - p^2 - (1-p)^2 ¦ expand: 2p - p^2 ¦ 2p(1-p)
gini: 1 - p^2 - (1-p)^2 ¦ expanding gives 2p - p^2 ¦ 2p(1-p)
gini: 1 - p^2 - (1-p)^2 ¦ 2p - p^2 by expanding ¦ 2p(1-p)
gini: 1 - p^2 - (1-p)^2 ¦ 2p - p^2 = p(2-p) ¦ 2p(1-p)
gini: G = 1 - p^2 + (1-p)^2 ¦ G = p(1-p) + p(1-p) ¦ G = 2p(1-p)
gini: 1 - p^2 - (1-p)^2 = 2p(1-p) ¦ so the answer is p(1-p)
gini: 1 - p^2 - (1-p)^2 = 2p(1-p) or p(1-p)
gini: 1 - p^2 - (1-p)^2 = 2p(1-p) ¦ or maybe p(1-p)
gini: 1 - p^2 - (1-p)^2 = 2p(1-p) squared
gini: 1 - p^2 - (1-p)^2 ¦ not 2p(1-p)
gini: 1 - p^2 - (1-p)^2 ¦ G != 2p(1-p)
gini: 1 - p^2 - (1-p)^2 ¦ G > 2p(1-p)
gini: 1 - p^2 - (1-p)^2 = 2p(1-p) ¦ = 2q
gini: 1 - p^2 - (1-p)^2 ¦ = 2p(1-p) - offset
gini: 1 - p^2 - (1-p)^2 ¦ = 2p(1-p) - missed weight
gini: 1 - p^2 - (1-p)^2 ¦ G = 2p(1-p) ¦ G = 1/2
odds: p/(1-p) = e^z ¦ p = e^z/(1+e^z) or p = e^z
odds: p/(1-p) = e^z ¦ p = e^z/(1+e^z) ¦ p = e^z
odds: p/(1-p) = e^z ¦ rearranging p - pe^z = e^z ¦ p = e^z/(1+e^z)
odds: p/(1-p) = e^z ¦ multiply through: p = e^z(1+p) ¦ p = e^z/(1+e^z)
odds: p/(1-p) = e^z ¦ p != e^z/(1+e^z)
cost: a p = b(1-p) ¦ p = a/(a+b)
"""


def rows(table):
    """(The spec, the lines of the response) for each row."""
    found = (row.split(": ", 1) for row in table.strip().splitlines())
    return [(SPECS[name], response.split(" ¦ ")) for name, response in found]
