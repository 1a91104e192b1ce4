import fc from "fast-check";

// Property tests repeat exactly; set SEED to explore further.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 2027) });
