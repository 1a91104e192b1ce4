// queens.c with a mask of allowed columns for each row, and so without the mirror. Usage: queens-masks MASK…
// Prints the total and the seconds.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static uint64_t count(const uint32_t *allowed, uint32_t open, uint32_t left, uint32_t right) {
  if (!open) return 1;
  uint64_t total = 0;
  for (uint32_t safe = *allowed & open & ~(left | right); safe; safe &= safe - 1) {
    uint32_t queen = safe & -safe;
    total += count(allowed + 1, open ^ queen, (left | queen) << 1, (right | queen) >> 1);
  }
  return total;
}

int main(int argc, char **argv) {
  int n = argc - 1;
  uint32_t allowed[31];
  if (n < 1 || n > 31) return 2;
  for (int row = 0; row < n; row++) allowed[row] = strtoul(argv[row + 1], NULL, 10);
  clock_t start = clock();
  uint64_t total = count(allowed, (1u << n) - 1, 0, 0);
  printf("%llu %.4f\n", (unsigned long long)total, (double)(clock() - start) / CLOCKS_PER_SEC);
}
