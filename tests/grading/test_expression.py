"""Each verdict here follows from algebra done on paper, not from running the grader."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import ValidationError

from drillbook.errors import BadInput
from drillbook.grading import preview
from drillbook.markup import problems
from tests.grading.keys import SPECS, grader, resolve

VARIABLES = {
    "x": "real",
    "z": "real",
    "w": "real",
    "b": "real",
    "a": "positive",
    "s": "positive",
    "p": "probability",
    "y": "binary",
    "n": "count",
    "t": "between(2, 5)",
    "lambda": "positive",
    "beta_0": "real",
    "y_hat": "real",
}
ARRAYS = {
    "X": "matrix(n, d)",
    "A": "matrix(d, d)",
    "w": "vector(d)",
    "v": "vector(d)",
    "y": "vector(n)",
    "p": "vector(n, probability)",
    "u": "vector(2)",
    "lambda": "positive",
}
_grade = grader("expression")


def grade(value, response, variables=VARIABLES, **more):
    return _grade(value, response, variables=variables, **more)


def pairs(table):
    """Each line holds a reference and then responses, with ` ; ` between them."""
    rows = (line.strip().split(" ; ") for line in table.strip().splitlines())
    return [(value, response) for value, *responses in rows for response in responses]


SPELLINGS = r"""
    sigmoid(x) ; 1/(1+e^-x) ; (1+e**(-x))**-1 ; exp(x)/(exp(x)+1) ; σ(x) ; \sigma(x) ; expit(x)
    sigmoid(x) ; \dfrac{1}{1+\exp\left(-x\right)} ; $\frac{e^{x}}{1+e^{x}}$ ; 1÷(1+e⁻ˣ)
    sigmoid(x) ; \operatorname{sigmoid}(x) ; \[\frac1{1+\mathrm e^{-x}}\] ; 1/(1+math.exp(-x))
    sigmoid(x) ; p = 1/(1+e^(-x)) ; f(x) = 1/(1+e^{-x}). ; = 1/[1+e^-x] ; \boxed{\frac{1}{1+e^{-x}}}
    sigmoid(x) ; \frac12+\frac12\tanh\frac x2 ; ½(1+tanh(x/2)) ; 1/(1+\exponentialE^{-x})
    p*(1-p) ; (1-p)p ; p \cdot (1-p) ; p×(1–p) ; p\left(1-p\right) ; ｐ（１－ｐ） ; 𝑝(1−𝑝) ; p-pp
    p*(1-p) ; -p^2+p ; p\bigl(1-p\bigr) ; 1/4-(p-1/2)² ; p{(1-p)} ; dp/dz = p(1-p) ; p[1-p]
    log(p) ; \ln p ; ln p ; lnp ; \log_e p ; \log_{e}(p) ; np.log(p) ; -\ln\frac1p ; \ln{p}
    log2(p) ; \log_2 p ; \log_{2}p ; log₂(p) ; log_2p ; log(p, 2) ; log(p)/log 2 ; ln(p)/ln2
    2*log(p) ; ln p^2 ; \ln p + \ln p ; 2lnp
    log(p)^2 ; \ln^2 p ; ln(p)^2 ; \log{\left(p \right)}^{2} ; ln p ln p
    sin(x)^2 ; \sin^2 x ; sin²x ; sin^2(x) ; \sin^{2}\left(x\right) ; 1-\cos^2x ; (1-cos(2x))/2
    atan(x) ; \tan^{-1}x ; arctan x ; np.arctan(x) ; tan⁻¹(x) ; asin(x/sqrt(1+x^2))
    s/sqrt(n) ; s/√n ; \frac{s}{\sqrt n} ; s n^{-1/2} ; s*n**-.5 ; \frac s{\sqrt{n}} ; √(s²/n)
    cbrt(x) ; \sqrt[3]{x} ; ∛x ; sign(x)|x|^(1/3)
    abs(x) ; \left|x\right| ; \lvert x\rvert ; max(x,-x) ; x\operatorname{sgn}x ; √(x²) ; np.abs(x)
    abs(abs(x)-1) ; ||x|-1| ; |1-|x|| ; \left|\left|x\right|-1\right|
    abs(x*z) ; |x||z| ; |xz| ; |x|·|z|
    max(0,1-x) ; \max\{0,1-x\} ; \max\left(0,\,1-x\right) ; np.maximum(0, 1 - x) ; (1-x+|1-x|)/2
    floor(x) ; ⌊x⌋ ; \lfloor x\rfloor ; -\left\lceil -x\right\rceil ; floor(x+1)-1
    n*factorial(n-1) ; n! ; (n+1)!/(n+1)
    (n+1)*n/2 ; \binom{n+1}{2} ; \frac{n(n+1)}2 ; 0.5n(n+1) ; 50%*(n^2+n)
    lambda*beta_0 ; λβ₀ ; \lambda\beta_0 ; \lambda\beta_{0} ; lambda beta0 ; β0 λ
    (y_hat-x)^2 ; (ŷ-x)² ; (\hat{y}-x)^2 ; (\hat y - x)^2 ; (yhat-x)**2
    x*exp(x) ; xe^x ; x e^{x} ; e^x x
    2*pi*x^2*z ; 2πx²z ; 2\pi x^2z ; 2pix^2z
    sigmoid(x) ; {1 \over 1+e^{-x}} ; σ(x) = 1/(1+e^-x) ; P(y=1|x) = 1/(1+e^-x) ; p := σ(x) ; `σ(x)`
    sigmoid(x) ; 1/(1+jnp.exp(-x))  # logistic ; \frac{1}{1+e^{-x}} \tag{3}
    beta_0^2 ; \beta^2_0 ; \beta^{2}_{0} ; β₀²
    a*cos(x) ; acos(x) ; acosx ; a Cos x ; a COS(x)
    sin(2*x) ; sin 2x ; Sin(2x)
    exp(-2*x) ; e^-2x
    exp(-lambda*x) ; e^-λx ; exp(-lam x) ; EXP(-lam*x)
    log(p*(1-p)) ; ln p(1-p)
    x/2 ; 1/2 x ; x/2 metres ; L = x/2 (by symmetry) ; the answer is x/2 ; z >= x/2 ; x - x/2 = x/2
    x/2 ; σ'(x) = x/2 ; it tends to x/2 as n grows ; L -> x/2 as n → ∞ ; \boxed{L = x/2}
    x/2 ; x/2, the usual ratio
    1/(2*x) ; 1/2 x ; 1/2 x = 1/(2x)
    sin(2*x)/2 ; 1/2 sin 2x ; d/dx sin(x)^2/2 = 1/2 sin 2x
    x/3 ; x/3 ≈ 0.333x ; x/3 = 0.33x ; dL/dx = dL/du * du/dx = x/3
    log(p/(1-p)) ; logit(p) ; Logit p ; -Ln(1/p-1)
    n*(n-1)/2 ; C(n,2) ; n choose 2 ; nC2 ; {n \choose 2} ; binom(n, 2) ; n(n-1)/2 pairs
    factorial(n) ; fact(n)
    p+p^2+p^3 ; \sum_{k=1}^3 p^k ; sum_{j=0}^{2} p^(j+1)
    max(0,x) ; relu(x) ; ReLU(x) ; (x)_+ ; x_+ ; [x]_{+} ; (x)₊ ; x if x > 0 else 0
    max(0,x) ; x if x >= 0, 0 otherwise ; {x, if x > 0;0, otherwise} ; 0 for x < 0, x for x ≥ 0
    max(0,x) ; f(x) = \begin{cases} x & \text{if } x \ge 0 \\ 0 & \text{otherwise} \end{cases}
    max(-1,min(x,1)) ; x if -1 <= x <= 1 else sign(x) ; sgn(x) if x > 1 or x < -1 else x
    log(max(x,1)) ; ln(x) if x > 1 else 0
    y*p+(1-y)*(1-p) ; p if y = 1 else 1-p
    x/1000 ; 1e-3x ; 1E-3*x ; x·10^-3 ; .001x
"""
EQUAL = """
    x ; (x+1e20)-1e20 ; log(exp(x)) ; asinh(sinh(x)) ; atanh(tanh(x)) ; 0.1x+0.9x ; (x/3)*3
    x ; log(sigmoid(x)/(1-sigmoid(x))) ; (x+1)^2/4-(x-1)^2/4 ; max(x,0)+min(x,0) ; 1e400x/1e400
    1 ; cosh(x)^2-sinh(x)^2 ; sin(x)^2+cos(x)^2 ; x^0 ; e^x e^-x ; sigmoid(x)+sigmoid(-x)
    0 ; x-x ; sin(pi*n) ; y(1-y) ; (1+x)^2-1-2x-x^2 ; sqrt(2)^2-2
    log(1+exp(x)) ; x+log(1+e^-x) ; max(x,0)+log1p(exp(-|x|)) ; -log(sigmoid(-x)) ; -ln(1-σ(x))
    sqrt(a+1)-sqrt(a) ; 1/(sqrt(a+1)+sqrt(a))
    (1-cos(x))/x^2 ; 2sin(x/2)^2/x^2
    (x-1)^6 ; x^6-6x^5+15x^4-20x^3+15x^2-6x+1
    1e-30*x ; x/10^30 ; x*0.1^30
    (1-1/n)^n ; ((n-1)/n)^n ; (n-1)^n/n^n
    (-1)^n ; cos(pi n) ; -(-1)^(n+1) ; (-1)^(3n)
    -y*log(p)-(1-y)*log(1-p) ; -log(p^y(1-p)^(1-y)) ; -log(yp+(1-y)(1-p)) ; -log|1-y-p|
    y ; y^2 ; sqrt(y) ; sign(y)
    t-2 ; |t-2| ; sqrt((2-t)^2)
    2*log(x) ; log(x^2) ; 2log|x|
    (x^2-1)/(x-1) ; x+1
    sign(x)*max(abs(x)-a,0) ; max(x-a,0)-max(-x-a,0) ; x-max(-a,min(a,x)) ; max(x-a,min(x+a,0))
    max(x,z) ; (x+z+|x-z|)/2 ; -min(-x,-z)
    max(0,3*x-1) ; 3max(0,x-1/3) ; (3x-1)(1+sign(x-1/3))/2
    sqrt(x^2-2*x+1) ; |x-1|
    sqrt(1e-6-(x-7.3)^2) ; sqrt((0.001-x+7.3)(0.001+x-7.3))
    1-(1-p)^10000 ; -(1-p)^10000+1
    sigmoid(x-5000) ; e^x/(e^x+e^5000)
    2^(1000*n) ; (2^n)^1000 ; 4^(500n)
    exp(-x^2/(2*s^2))/sqrt(2*pi*s^2) ; e^(-(x/s)^2/2)/(s sqrt(2pi))
    acos(p) ; pi/2-asin(p) ; atan(sqrt(1-p^2)/p)
    sec(x)^2 ; 1+tan(x)^2
    0.3333333333333333*x ; x/3
    x if x > 0 else 0 ; max(0,x)
    x ; x^2/x ; (x^2-x)/(x-1) ; x(x-0.1)/(x-0.1) ; x(3x-1)/(3x-1) ; x(x-z)/(x-z)
    x*z/(x+z) ; 1/(1/x+1/z)
    log(x) ; ln|x|
"""
UNEQUAL = """
    x ; |x| ; max(x,-1000) ; min(x,1e9) ; max(x,-10^40) ; asin(sin(x)) ; x+1e-15 ; 1.0000000001x
    x ; x+max(0,0.001-|x-7.3|) ; x+max(0,1e-10-(x-123.456)^2) ; x+1e-30max(0,x-5) ; floor(x)
    x ; x+max(0,-x^2+14.6x-53.28999) ; x+exp(-1e6(x-41.7)^2) ; x+max(0,min(x-1000,1000.001-x))
    x ; x+e^-200 ; x+10^-100 ; x+1e-300 ; x+floor(|x|/10^6) ; x+0sqrt(5000-x) ; sqrt(x)^2
    x ; e^(ln x) ; x+0log(|x-77|-0.001) ; x^2/max(x,0) ; x+max(0,0.01-|x-3.3|-|z-5.7|)
    1e18+x ; 1e18+x+1 ; 1e18
    1e30*w+b ; 1e30w ; 1e30w+b+1e-9 ; 1e30w+|b|
    1+x^2 ; 1+x^2+1e-20
    1e-30*x ; 0 ; 2e-30x ; 1e-31x
    exp(-1000-x^2) ; 0 ; exp(-1001-x^2)
    exp(x) ; exp(max(x,-2000)) ; exp(min(x,2000)) ; 2.718281828^x
    abs(x-500) ; 500-x
    abs(x+0.0001) ; |x|
    sqrt((x-900)^2) ; 900-x
    log(x^2) ; 2log(x)
    log(x*z) ; log(x)+log(z)
    sqrt(x*z) ; sqrt(x)sqrt(z)
    x/3 ; 0.333x ; 0.333333333333333333x
    sin(x) ; x-x^3/6+x^5/120
    p ; max(p,1e-9) ; min(p,0.999999) ; p^2 ; p+1e-40
    a ; max(a,1e-12) ; min(a,1e12)
    n ; min(n,5000) ; n+max(0,1-|n-137|) ; n^2
    (-1)^(n+1) ; 1 ; -1 ; (-1)^n
    n^2 ; 2^n ; 2n
    y*x ; x ; yx+1e-30(1-y) ; yx+1e-30y
    sign(x)^2 ; 1
    ceil(x) ; floor(x)+1
    t ; min(t,4.9999) ; max(t,2.000001)
    max(x,z) ; x ; min(x,z) ; max(x,z,0) ; max(x,z,-1e7)
    abs(x-z) ; ||x|-|z||
    sign(x)*max(abs(x)-a,0) ; max(x-a,0) ; x-a sign(x)
    atan(x)+atan(1/x) ; pi/2
    atan(1/(x-41.2))-atan(1/(x-41.3)) ; atan(x-41.3)-atan(x-41.2)
    log(exp(x)) ; max(ln((e^x+1e17)-1e17),-700) ; sqrt(ln((e^x+1e17)-1e17))^2
    log(1-sigmoid(x)) ; max(log(1-σ(x)),-700)
    n+max(x,z) ; sqrt(n+max(x,z))^2 ; n+max(x,z,-1e6)
    x ; x+max(0,min(-x,z,-w)-1e6) ; x+max(0,min(1/p,z)-100) ; x+exp(-x^2-1e4)
    x ; x+1e-100e^5000/e^5000 ; x+e^-5000 ; x+1/1000! ; x(1+2^-5000) ; 9^9^9
    log(2)+x ; sqrt(ln((2+1e17)-1e17)+x)^2
    floor(x+1/2) ; ceil(x-1/2)
    cos(2*cos(x)) ; sqrt(cos((2cos(x)+1e17)-1e17))^2
    x ; x(n-1)/(n-1) ; xy/y ; x if x > 0 ; x if x < 1000 else 0 ; x if |x-7| > 0.001 else 7
    exp(x^2) ; e^x x ; e^{x}x
    x^2 ; x^(10^9) ; x^2+x^1000
    sigmoid(1000*x) ; (1+sign(x))/2
"""
UNREADABLE = r"""
    x ; q ; X ; x2 ; 2 3 x ; x + ; (x ; x) ; x^ ; sin ; |x ; x,z ; 0,5x ; x = z = b + 1
    x ; 1/2x ; x/2(z+1) ; 2\frac{1}{2}x ; 1½x ; ln^-1(x) ; n!! ; x' ; x < 1 < z ; x; z ; \int x
    x ; 1/0 ; x/(z-z) ; sqrt(-1-x^2) ; x^9^9^9^9 ; 1e99999x ; inf ; NaN ; (10^9)!
    x ; [x, z] ; diff(x^2/2, x) ; d/dx x^2/2 ; \frac{\partial}{\partial x}(x^2/2) ; gini(x) ; 'x'
    x ; __import__('os') ; x.real ; x if x else x ; sin(x, z) ; max() ; round(x)
    x ; x or z ; x != z ; 2x = 6 ; x = z = -x ; x squared ; x lamda ; x times z ; x theta ; not x
    x ; x (or z) ; x uvq ; x if z ; x/2λ ; sum_i x ; x_i ; C(x) ; x, maybe z ; twice x ; x rate + 1
    x ; x.2
"""
EQUAL_ARRAYS = r"""
    X.T@(X@w-y)/n ; (1/n)X^T(Xw-y) ; Xᵀ(Xw−y)/n ; X'(Xw-y)/n ; \frac1n(X^TXw-X^Ty) ; (X@w-y)@X/n
    X.T@(X@w-y)/n ; np.dot(X.T, np.dot(X, w) - y)/n ; X.T.dot(X.dot(w)-y)/n ; X^T·(X·w-y)/n
    X.T@(X@w-y)/n ; \frac{1}{n}\mathbf{X}^{\mathsf{T}}(\mathbf{X}\mathbf{w}-\mathbf{y})
    X.T@(X@w-y)/n ; \nabla_w L = \tfrac{1}{n}X^{\intercal}(X\vec w-\vec y) ; (Xw-y)^TX/n
    inv(X.T@X+lambda*eye(d))@X.T@y ; (X^TX+λI)^{-1}X^Ty ; (XᵀX+λI)⁻¹Xᵀy ; (X'X+λI_d)^-1X'y
    inv(X.T@X+lambda*eye(d))@X.T@y ; X^T(XX^T+\lambda I)^{-1}y ; solve(X.T@X+lambda*I,X.T@y)
    inv(X.T@X)@X.T@y ; (X^\top X)^{-1}X^\top y
    X.T@inv(X@X.T)@y ; X^T(XX^T)^{-1}y
    sum(w^2) ; w^Tw ; w·w ; w@w ; ||w||^2 ; \|w\|_2^2 ; norm(w)**2
    sum((X@w-y)^2) ; \sum (Xw-y)^2 ; \|Xw-y\|^2_2 ; ∑(y-Xw)²
    X.T@y ; X⊤y ; X^\prime y ; X^{\prime}y
    inv(A).T ; A^{-T} ; A^{-\top} ; A⁻ᵀ
    d ; Tr(X(X^TX)^{-1}X^T)
    sum(w^2) ; ⟨w,w⟩ ; \lVert w\rVert^2 ; tr(ww^T) ; np.linalg.norm(w)**2
    X.T@(X@w-y)/n ; 1/n X^T(Xw-y) ; (1/n) sum_i (x_i^T w - y_i) x_i ; 1/n Σ_i x_i (w·x_i - y_i)
    sum(w^2) ; \sum_j w_j^2 ; \sum_{j=1}^{d} w_j^2 ; sum(w_j^2) ; ∑ w_i² ; sum_k w_k * w_k
    mean((X@w-y)^2) ; \frac1n\sum_{i=1}^n (y_i - \sum_j X_{ij} w_j)^2 ; mean((y_i - x_i^T w)^2)
    X.T@X ; \sum_i x_i x_i^T
    sum(abs(w)) ; ‖w‖_1 ; ‖w‖₁ ; \sum_j |w_j|
    sum(abs(w)) ; \|w\|_1 ; norm(w, 1) ; np.linalg.norm(w, ord=1) ; sum|w| ; w^T sign(w)
    mean((X@w-y)^2) ; ||Xw-y||²/n ; (Xw-y)^T(Xw-y)/n ; ((X@w-y)**2).mean()
    outer(w,v)@w ; wv^Tw ; (v^Tw)w
    A@A ; A^2 ; AA ; AIA
    A*A ; A**2 ; A⊙A
    eye(d) ; I ; A^{-1}A ; A^0
    w-w ; 0
    mean(X,axis=0) ; X^T ones(n)/n
    X.T@diag(p*(1-p))@X ; (X.T*(p-p^2))@X
    [u[1],2*u[0]] ; \begin{pmatrix}0&1\\2&0\end{pmatrix}u ; (u[1], 2u[0]) ; [[0,1],[2,0]]@u
    grad(mean((X@w-y)^2)/2+lambda*(w@w)/2,w) ; X^T(Xw-y)/n+λw
    grad(-mean(y*log(sigmoid(X@w))+(1-y)*log(1-sigmoid(X@w))),w) ; X^T(σ(Xw)-y)/n
    grad(w^T A w,w) ; (A+A^T)w
    grad(w^T A v,A) ; wv^T
    grad(trace(inv(A)),A) ; -(A^-2)^T
    grad(norm(w),w) ; w/||w||
    grad(sum(abs(w)),w) ; sign(w)
    grad(sum(X@w)+u[0],w) ; sum(X,axis=0)
    grad(u[0]*u[1]^2,u) ; [u[1]^2,2u[0]u[1]]
"""
UNEQUAL_ARRAYS = """
    X.T@(X@w-y)/n ; X^T(Xw-y)/d ; X^T(Xw+y)/n ; X^T(y-Xw)/n ; X^T(Xw-y)/(d+1) ; X^T(Xw-y)/4
    A@w ; A^Tw ; w@A ; Aw+1e-25v
    inv(X.T@X+lambda*eye(d))@X.T@y ; (X^TX+λ)^-1X^Ty ; (X^TX+λI)**-1@X^Ty ; (X^TX+nλI)^-1X^Ty
    inv(X.T@X)@X.T@y ; X^T(XX^T)^{-1}y
    d ; n-d+1 ; min(n,d)
    abs(w) ; w
    sum(w) ; mean(w) ; sum(|w|) ; sum_j |w_j| ; sum_j (w_j + 1)
    outer(w,v) ; vw^T
    w ; max(w,-1000) ; sqrt(w)^2
"""
MISSHAPEN = """
    X.T@(X@w-y)/n ; X(Xw-y)/n ; Xw-y ; X^T*(Xw-y)/n ; w+y ; wX ; X^-1y ; 1 ; wv ; I ; w[0] ; X^T/X
    sum(w) ; sum_i w_i y_i ; sum_{j=1}^n w_j ; sum_{j=2}^d w_j ; sum_j w_j + w_j ; sum_i w_j
"""


@pytest.mark.parametrize(("value", "response"), pairs(SPELLINGS) + pairs(EQUAL))
def test_the_same_function_is_correct_however_it_is_written(value, response):
    result = grade(value, response)
    assert (result.status, result.feedback) == ("correct", "")
    assert not problems(f"${result.read_as.strip()}$")


@pytest.mark.parametrize(("value", "response"), pairs(UNEQUAL))
def test_a_difference_anywhere_on_the_domain_is_incorrect(value, response):
    result = grade(value, response)
    assert result.status == "incorrect", result.feedback
    assert not problems(result.feedback)


@pytest.mark.parametrize(("value", "response"), pairs(UNREADABLE))
def test_what_is_unreadable_ambiguous_or_unfinished_is_invalid(value, response):
    result = grade(value, response)
    assert result.status == "invalid"
    assert result.feedback


@pytest.mark.parametrize(
    ("value", "response", "status"),
    [
        (*pair, status)
        for table, status in (
            (EQUAL_ARRAYS, "correct"),
            (UNEQUAL_ARRAYS, "incorrect"),
            (MISSHAPEN, "invalid"),
        )
        for pair in pairs(table)
    ],
)
def test_vectors_and_matrices_follow_paper_and_numpy(value, response, status):
    result = grade(value, response, ARRAYS)
    assert result.status == status, result.feedback
    assert not problems(f"{result.feedback} ${(result.read_as or 'x').strip()}$")


@pytest.mark.parametrize(
    ("value", "response"),
    pairs("""
        diff(sigmoid(x),x) ; e^-x/(1+e^-x)^2 ; σ(x)(1-σ(x))
        diff(-y*log(p)-(1-y)*log(1-p),p) ; (p-y)/(p(1-p))
        diff(a^x*x^3,x) ; a^x x^2(3+x ln a)
        diff(max(0,1-x),x) ; -(1+sign(1-x))/2 ; -max(0,sign(1-x))
        diff(tanh(x),x) ; sech(x)^2
        diff(asin(p)+atan(p)+sqrt(p),p) ; 1/sqrt(1-p^2)+1/(1+p^2)+1/(2sqrt(p))
        diff(sin(x*z),x,z) ; cos(xz)-xz sin(xz)
        diff(z,x) ; 0
    """),
)
def test_authors_can_have_a_derivative_computed(value, response):
    assert grade(value, response).status == "correct"


@pytest.mark.parametrize(
    ("value", "variables"),
    [(value, ARRAYS) for value in dict(pairs(EQUAL_ARRAYS))]
    + [(value, VARIABLES) for value in dict(pairs(EQUAL))],
)
def test_the_reference_is_something_a_learner_could_type(value, variables):
    key = resolve({"type": "expression", "value": value, "variables": variables})
    assert key.grade(key.reference()).status == "correct"


@pytest.mark.parametrize(
    ("value", "response", "variables", "status"),
    [
        ("m*a*x", "max", dict.fromkeys("max", "real"), "correct"),
        ("t*r*(1+t)", "tr(1+t)", dict.fromkeys("tr", "real"), "correct"),
        ("p*i", "pi", dict.fromkeys("pi", "real"), "correct"),
        ("q*r", "qr", dict.fromkeys("qr", "real"), "correct"),
        ("L*N", "LN", dict.fromkeys("LN", "real"), "correct"),
        ("2^d", "d^2", {"w": "vector(d)"}, "incorrect"),
        ("a*k", "a", {"a": "binary", **dict.fromkeys("bcdfg", "real"), "k": "binary"}, "incorrect"),
    ],
)
def test_the_choice_of_variables_cannot_cause_a_wrong_grade(value, response, variables, status):
    assert grade(value, response, variables).status == status


@pytest.mark.parametrize("root", range(1, 20))
def test_agreement_at_one_whole_number_is_not_enough(root):
    assert grade(f"log(n/{root})", f"(1+1e-20)log(n/{root})").status == "incorrect"


def test_a_computed_reference_reads_like_a_worked_answer():
    spec = {"type": "expression", "value": "grad(mean((X@w-y)^2)/2, w)", "variables": ARRAYS}
    assert resolve(spec).reference() == "X.T@((X@w - y)/n)"


@pytest.mark.parametrize(
    ("value", "response", "advice"),
    [
        ("p*(1-p)", "p(p-1)", "sign"),
        ("x^2/2", "x^2", "2 times too large"),
        ("x^2", "7x^2", "7 times the right answer"),
        ("log2(p)", "log(p)", "base"),
        ("(p-y)/n", "p-y", "factor of $n$"),
        ("x^2", "x^2+3", "3 too large"),
        ("x/3", "0.333x", "exact"),
        ("abs(x)", "x", "At $x = -2$, your formula gives $-2$, but the right one gives $2$."),
        ("x", "sqrt(x)^2", "not defined"),
    ],
)
def test_feedback_names_the_slip_or_shows_where_it_fails(value, response, advice):
    assert advice in grade(value, response).feedback


def test_a_trap_is_recognised_in_any_form_and_never_beats_the_reference():
    traps = [
        {"value": "(p-y)/n", "misconception": "same-as-the-answer"},
        {"value": "p-y", "misconception": "summed", "feedback": "Divide by $n$."},
        {"value": "(y-p)/n", "score": 0.5},
    ]
    assert grade("(p-y)/n", "p/n-y/n", traps=traps).misconception is None
    summed = grade("(p-y)/n", "-(y-p)", traps=traps)
    assert (summed.misconception, summed.feedback) == ("summed", "Divide by $n$.")
    assert grade("(p-y)/n", "y/n-p/n", traps=traps).score == 0.5


@pytest.mark.parametrize(
    ("forbid", "response"),
    [
        ("sigmoid", "σ(x)"),
        ("sigmoid", "expit(x)"),
        ("ln", "log2(2)/(1+e^-x)"),
        ("z", "z-z+1/(1+e^-x)"),
    ],
)
def test_what_is_forbidden_is_refused_in_every_spelling(forbid, response):
    assert grade("sigmoid(x)", response, forbid=[forbid]).status == "invalid"


def test_forbidding_the_inverse_leaves_solve():
    assert grade("inv(A)@w", "solve(A, w)", ARRAYS, forbid=["inv"]).status == "correct"
    assert grade("inv(A)@w", "inv(A)w", ARRAYS, forbid=["inv"]).status == "invalid"


def test_a_preview_shows_both_readings_and_the_grade_the_one_that_counted():
    key = resolve({"type": "expression", "value": "1/(2*x)", "variables": VARIABLES})
    halved, inverted = r"\frac{1}{2}\,x", r"\frac{1}{2\,x}"
    assert preview(key.public(), "1/2 x").read_as == rf"{halved} \quad\text{{or}}\quad {inverted}"
    assert key.grade("1/2 x").read_as == inverted


@pytest.mark.parametrize(
    ("response", "name"), [("2mA", "mA"), ("cost", "cost"), ("x+cost", "cost")]
)
def test_an_error_names_what_was_typed(response, name):
    feedback = grade("m*x", response, {"m": "real", "x": "real"}).feedback
    assert f"`{name}` is not a name" in feedback
    assert "`cot`" not in feedback


@pytest.mark.parametrize(
    ("value", "response", "status"),
    [
        (*pair, status)
        for table, status in (
            (
                """2/(3+4*x) ; 2/(4x+3) ; 1/(2x+1.5)
                p*(1-p)*2 ; 2p(1-p) ; 2p-2p^2 ; 1/2-2(p-1/2)^2
                1-(1-p)^3 ; 1-(1-p)^3 ; p(3-3p+p^2)
                1-(1-p)*(1-a) ; 1-(1-p)(1-a) ; a+p-ap
                sigmoid(x) ; 1-1/(1+e^x) ; e^x/(1+e^x)
                (2*x-4)/2+x ; 2x-2 ; 2(x-1)""",
                "correct",
            ),
            (
                """2/(3+4*x) ; 2x/(3x+4x^2) ; 4/(6+8x) ; 2/(3+x+3x) ; 2*1/(3+4x) ; 2/(3+4x)+0
                x ; 3x/3 ; (x^2-z^2)/(x^2+2xz+z^2) ; x^1 ; ln(e^x) ; 2x*3z ; x x ; e^x e^z
                x ; x/(x+1)+1/(x+1) ; 1-p^2-(1-p)^2 ; 2(x+1)+x ; sin(x+x) ; (xz+x)/(xb) ; 0.5x/2
                x ; sin(x)^2+cos(x)^2+tan(x)+sqrt(x)+z""",
                "invalid",
            ),
        )
        for pair in pairs(table)
    ],
)
def test_a_simplified_form_has_nothing_to_collect_or_cancel(value, response, status):
    assert grade(value, response, form="simplified").status == status


def test_the_order_of_matrices_is_not_taken_for_something_to_collect():
    variables = {"A": "matrix(d, d)", "B": "matrix(d, d)"}
    for formula in ("A@B - B@A", "inv(A)@B@A"):
        assert grade(formula, formula, variables, form="simplified").status == "correct"


def test_a_reference_that_uses_a_forbidden_function_is_written_out():
    spec = {"type": "expression", "value": "sigmoid(x)", "variables": VARIABLES}
    assert resolve(spec | {"forbid": ["sigmoid"]}).reference() == "1/(1 + exp(-x))"


def test_a_defined_name_stands_for_its_formula():
    more = {"variables": {"z": "real"}, "define": {"p": "sigmoid(z)"}, "forbid": ["z"]}
    assert _grade("p*(1-p)", "p-p^2", **more).status == "correct"
    assert _grade("p*(1-p)", "e^z/(1+e^z)^2", **more).status == "invalid"


@pytest.mark.parametrize(
    ("value", "params", "right", "wrong"),
    [
        ("k*x+c", {"k": -3, "c": -0.1}, "-3x-1/10", "-3x+0.1"),
        ("k*x", {"k": 0.1 + 0.2}, "0.3x", "0.3000001x"),
        ("k*x", {"k": 4 / 9}, "4x/9", "0.4444x"),
        ("k*x", {"k": 2**0.5}, "x√2", "1.41421x"),
        ("x*sqrt(k)/m", {"k": 2, "m": 3}, "x√2/3", "0.4714045208x"),
        ("k^2*x^k", {"k": -2}, "4/x^2", "-4/x^2"),
        ("k(x+1)", {"k": 2}, "2x+2", "2x+1"),
        ("x if kind == 'a' else c[1]*x", {"kind": "b", "c": [5, 7]}, "7x", "x"),
        ("x*round(k, 1)", {"k": 0.26, "x": 5}, "0.3x", "1.5"),
    ],
)
def test_parameters_become_the_numbers_that_they_stand_for(value, params, right, wrong):
    key = resolve({"type": "expression", "value": value, "variables": {"x": "real"}}, **params)
    statuses = [key.grade(text).status for text in (key.reference(), right, wrong, "k*x")]
    assert statuses == ["correct", "correct", "incorrect", "invalid"]


def test_a_domain_may_depend_on_parameters():
    spec = {"type": "expression", "value": "x-k", "variables": {"x": "between(k, 2*k)"}}
    assert SPECS.validate_python(spec).names() == {"k"}
    assert resolve(spec, k=3).grade("|x-3|").status == "correct"


def test_a_variant_whose_trap_is_the_answer_is_flawed():
    spec = {"type": "expression", "value": "x^k", "variables": {"x": "real"}}
    spec["traps"] = [{"value": "k*x", "misconception": "m"}]
    assert "gives the right answer" in resolve(spec, k=1).flaw()
    assert resolve(spec, k=2).flaw() is None
    assert "no value" in resolve(spec | {"value": "log(-k-x^2)"}, k=1).flaw()


@pytest.mark.parametrize(
    "change",
    [
        {"value": "x+"},
        {"value": "x+q"},
        {"variables": {"x": "complex"}},
        {"variables": {"x": "between(2, 1)"}},
        {"variables": {"x y": "real"}},
        {"forbid": ["sigmod"]},
        {"define": {"f": "g", "g": "f"}, "value": "f"},
        {"traps": [{"value": "[x, x]"}]},
    ],
)
def test_a_bad_spec_is_refused(change):
    with pytest.raises((BadInput, ValidationError)):
        resolve({"type": "expression", "value": "x", "variables": {"x": "real"}} | change)


@pytest.mark.parametrize(
    "response",
    [
        "(" * 500 + "x" + ")" * 500,
        "x+" * 900 + "x",
        "-" * 1500 + "x",
        "x^" * 900 + "x",
        "tanh(" * 30 + "asin(" * 9 + "x" + ")" * 39,
        "sin " * 400 + "x",
        "x" * 1500,
        "x" * 5000,
    ],
    ids=len,
)
def test_input_past_the_limits_is_invalid(response):
    assert grade("x", response).status == "invalid"


def test_a_preview_shows_the_reading_and_nothing_of_the_grade():
    view = resolve({"type": "expression", "value": "x", "variables": VARIABLES}).public()
    assert preview(view, "λ/(1+e^-x)").read_as == r"\frac{\lambda}{1 + e^{-x}}"
    assert "two ways" in preview(view, "1/2x").problem


@pytest.mark.parametrize("response", ["1/2pi", "x/2λ", "λx", "1/2floor(x)"])
def test_feedback_that_ends_on_a_latex_command_still_shows_as_maths(response):
    feedback = grade("x", response).feedback
    assert "$" in feedback
    assert not problems(feedback)


def test_grades_are_the_same_in_any_order_and_on_any_thread():
    cases = pairs(UNEQUAL)[::3] + pairs(EQUAL)[::3]
    alone = [grade(*case) for case in cases]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda case: grade(*case), cases[::-1])) == alone[::-1]


@pytest.mark.parametrize("that", ["response == x/2", "response == x/3"])
def test_running_out_of_work_on_a_property_sends_nothing_back(monkeypatch, that):
    value = that.removeprefix("response == ")
    spec = {"type": "expression", "value": value, "variables": {"x": "positive"}}
    key = resolve(spec | {"satisfies": [{"that": that}] * 20})
    monkeypatch.setattr("drillbook.maths.algebra.budget.MAX_WORK", 50)
    assert key.grade("1/2 x").status == "incorrect"


@pytest.mark.parametrize("value", ["x", "sqrt(x - 5)", "max(0, x)"])
@pytest.mark.parametrize("response", ["x/0", "sqrt(-1 - x^2)", "9^9^9^9 x"])
def test_a_formula_without_a_value_is_sent_back_whatever_the_key(value, response):
    key = resolve({"type": "expression", "value": value, "variables": {"x": "real"}})
    assert key.grade(response).status == "invalid"


def test_a_long_right_formula_does_not_run_out_of_work():
    hinges = [f"(1 - {k}*w - b)" for k in range(1, 11)]
    value = " + ".join(f"max(0, {each})" for each in hinges)
    key = resolve({"type": "expression", "value": value, "variables": {"w": "real", "b": "real"}})
    assert key.grade(" + ".join(f"({each} + |{each}|)/2" for each in hinges)).status == "correct"
