// One script for the worker that answers and for those that it starts to simulate, so that there is one file to find.
import { SIMULATION_WORKER } from "@kostka/simulator/own-script";
import { expose } from "comlink";

// Both are bundled in, so either is listening before the first message is taken.
if (self.name === SIMULATION_WORKER) void import("@kostka/simulator/worker");
else void import("./engine.ts").then(({ engine }) => expose(engine));
