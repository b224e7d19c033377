#pragma once

#include "viewer/cli/options.h"

namespace ashlar {

/// Parses the arguments and runs the command. Reports any error on standard error, and never throws.
ExitStatus runCommandLine(int argc, const char* const* argv) noexcept;

}  // namespace ashlar
