// tightloop compare examples/mandelbrot.ts --args 300,200
// Plain floating-point loops, which V8 already compiles well.

/** How many points of a side × side grid are still in the Mandelbrot set after so many steps. */
export function mandelbrot(side: i32, steps: i32): i32 {
  const spacing: f64 = 3.0 / side;
  let inside = 0;
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      let x: f64 = 0;
      let y: f64 = 0;
      let step = 0;
      for (; step < steps && x * x + y * y <= 4; step++) {
        const nextX = x * x - y * y + (column * spacing - 2);
        y = 2 * x * y + (row * spacing - 1.5);
        x = nextX;
      }
      if (step === steps) inside++;
    }
  }
  return inside;
}
