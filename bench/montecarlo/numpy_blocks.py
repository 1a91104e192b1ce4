"""Monte Carlo in numpy, a cache-sized block at a time. Usage: INTEGRAND SAMPLES. Prints the estimate and the seconds."""
import sys
import time

import numpy as np

BLOCK = 8192


def gaussian(u):
    return np.exp(-np.einsum("ij,ij->j", u, u))


def ellipsoid(u):
    x, y, z = u[0] * 6 - 3, u[1] * 4 - 2, u[2] * 2 - 1
    return x * x / 9 + y * y / 4 + z * z <= 1


def cosines(u):
    return np.cos(u).prod(axis=0)


integrand, dimensions, volume = {
    "gaussian": (gaussian, 5, 1),
    "ellipsoid": (ellipsoid, 3, 48),
    "cosines": (cosines, 5, 1),
}[sys.argv[1]]
samples = int(float(sys.argv[2]))
generator = np.random.default_rng(1)

start = time.perf_counter()
total = squares = 0.0
for done in range(0, samples, BLOCK):
    values = integrand(generator.random((dimensions, min(BLOCK, samples - done))))
    if values.dtype == bool:
        total += np.count_nonzero(values)
    else:
        total += values.sum()
        squares += values @ values
print(volume * total / samples, time.perf_counter() - start)
