// GSL's plain Monte Carlo method. Usage: gsl INTEGRAND SAMPLES. Prints the estimate and the seconds.
#include <gsl/gsl_monte_plain.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static double gaussian(double *x, size_t dimensions, void *unused) {
  return exp(-(x[0] * x[0] + x[1] * x[1] + x[2] * x[2] + x[3] * x[3] + x[4] * x[4]));
}

static double ellipsoid(double *x, size_t dimensions, void *unused) {
  return x[0] * x[0] / 9 + x[1] * x[1] / 4 + x[2] * x[2] <= 1;
}

static double cosines(double *x, size_t dimensions, void *unused) {
  return cos(x[0]) * cos(x[1]) * cos(x[2]) * cos(x[3]) * cos(x[4]);
}

static struct {
  const char *name;
  gsl_monte_function function;
  double low[5], high[5];
} problems[] = {
    {"gaussian", {gaussian, 5}, {0, 0, 0, 0, 0}, {1, 1, 1, 1, 1}},
    {"ellipsoid", {ellipsoid, 3}, {-3, -2, -1}, {3, 2, 1}},
    {"cosines", {cosines, 5}, {0, 0, 0, 0, 0}, {1, 1, 1, 1, 1}},
    {"wide-cosines", {cosines, 5}, {0, 0, 0, 0, 0}, {5, 5, 5, 5, 5}},
};

int main(int argc, char **argv) {
  for (int i = 0; argc == 3 && i < sizeof problems / sizeof *problems; i++) {
    if (strcmp(argv[1], problems[i].name)) continue;
    size_t dimensions = problems[i].function.dim;
    gsl_rng *generator = gsl_rng_alloc(gsl_rng_default);
    gsl_monte_plain_state *state = gsl_monte_plain_alloc(dimensions);
    double value, error;
    clock_t start = clock();
    gsl_monte_plain_integrate(&problems[i].function, problems[i].low, problems[i].high, dimensions, atof(argv[2]),
                              generator, state, &value, &error);
    printf("%.9f %.6f\n", value, (double)(clock() - start) / CLOCKS_PER_SEC);
    return 0;
  }
  return 2;
}
