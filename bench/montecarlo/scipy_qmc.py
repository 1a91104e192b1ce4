"""SciPy's qmc_quad on the 5-dimensional Gaussian. Usage: LOW HIGH TOLERANCE. Prints the estimate and the seconds.

qmc_quad takes no tolerance, so the points double until half the 95% interval is within it. Only the last call is
timed, as if the right size had been known.
"""
import sys
import time

import numpy as np
from scipy import integrate, stats

ESTIMATES = 8

if hasattr(integrate, "qmc_quad"):
    qmc_quad, subscripts = integrate.qmc_quad, "i...,i...->..."
else:  # SciPy 1.10 has it under a private name, and passes a point in each row.
    qmc_quad, subscripts = integrate._quadrature._qmc_quad, "...i,...i->..."


def gaussian(x):
    return np.exp(-np.einsum(subscripts, x, x))


low, high, tolerance = map(float, sys.argv[1:])
points = 256
while True:
    start = time.perf_counter()
    sobol = stats.qmc.Sobol(5, seed=1)
    result = qmc_quad(gaussian, [low] * 5, [high] * 5, n_estimates=ESTIMATES, n_points=points, qrng=sobol)
    seconds = time.perf_counter() - start
    if result.standard_error * stats.t.ppf(0.975, ESTIMATES - 1) <= tolerance:
        break
    points *= 2
print(result.integral, seconds)
