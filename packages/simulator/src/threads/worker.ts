import { expose } from "comlink";
import { endpoint } from "#endpoint";
import { newWorkerApi } from "./worker-api.ts";

expose(newWorkerApi(), endpoint);
