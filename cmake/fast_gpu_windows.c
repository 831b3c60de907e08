// A laptop with two GPUs starts a program on the slower one, unless the driver finds these among the exports
// of the .exe. It does not look in a DLL, so they are linked into each program, with its manifest.
__declspec(dllexport) unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) unsigned long AmdPowerXpressRequestHighPerformance = 1;
