/** AssemblyScript taken as plain JS. The suffix keeps tsc, which does not know `i32`, from following the import. */
declare module "*?js";
