#pragma once

#include "viewer/cli/options.h"

namespace ashlar {

ExitStatus runPlan(const Options& options);
ExitStatus runCheck(const Options& options);
ExitStatus runExport(const Options& options);
ExitStatus runShot(const Options& options);
ExitStatus runReview(const Options& options);
ExitStatus runKit(const Options& options);
ExitStatus runSweepCommand(const Options& options);
ExitStatus runSettings(const Options& options);
ExitStatus runDiagnostics(const Options& options);
ExitStatus runExamples(const Options& options);
ExitStatus runTextures(const Options& options);
ExitStatus runViewer(const Options& options);

}  // namespace ashlar
