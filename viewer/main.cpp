#include "viewer/cli/command_line.h"

int main(int argc, char** argv) { return static_cast<int>(ashlar::runCommandLine(argc, argv)); }
