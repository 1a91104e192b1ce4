"""Monte Carlo in numpy, a cache-sized block at a time. Usage: INTEGRAND SAMPLES. Prints the estimate and the seconds.

The arrays are reused, and the time is that of the best block size.
"""
import os
import sys
import time

os.environ["OPENBLAS_NUM_THREADS"] = "1"
import numpy as np

BLOCK_SIZES = (4000, 10_000, 25_000)
scratch = np.empty(5 * max(BLOCK_SIZES))


def gaussian(u):
    exponent = np.einsum("ij,ij->j", u, u)
    return np.exp(np.negative(exponent, out=exponent))


def ellipsoid(u):
    u *= [[6], [4], [2]]
    u -= [[3], [2], [1]]
    u *= u
    return u[0] / 9 + u[1] / 4 + u[2] <= 1


def cosines(u):
    # Not in place: numpy takes its vector path only when the arrays do not overlap.
    return np.cos(u, out=scratch[: u.size].reshape(u.shape)).prod(axis=0)


def wide_cosines(u):
    u *= 5
    return cosines(u)


integrand, dimensions, volume = {
    "gaussian": (gaussian, 5, 1),
    "ellipsoid": (ellipsoid, 3, 48),
    "cosines": (cosines, 5, 1),
    "wide-cosines": (wide_cosines, 5, 5**5),
}[sys.argv[1]]
samples = int(float(sys.argv[2]))


def integrate(block_size):
    start = time.perf_counter()
    generator = np.random.default_rng(1)
    block = np.empty((dimensions, block_size))
    total = squares = 0.0
    for _ in range(samples // block_size):
        values = integrand(generator.random(out=block))
        if values.dtype == bool:
            total += np.count_nonzero(values)
        else:
            total += values.sum()
            squares += values @ values
    return time.perf_counter() - start, volume * total / samples


seconds, value = min(map(integrate, BLOCK_SIZES))
print(value, seconds)
