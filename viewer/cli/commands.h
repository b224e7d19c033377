#pragma once

#include <cstdio>

#include "core/debug/layers.h"
#include "core/fields/textures.h"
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

/// The built-in textures, with those of `--textures` in their place. Throws InputError if one cannot be read.
Textures texturesFrom(const Options& options);

/// `choice`, with what `--layers`, `--hide`, `--lod` and `--explode` ask for.
LayerChoice layersFrom(const Options& options, LayerChoice choice = {});

/// Compiles the plan. Its mesh is checked too if `--mesh` asks for that, or an example has damaged it.
Model modelFor(const Options& options, Plan& plan);

/// Writes to `--output`, or else to standard output.
void writeOut(const Options& options, std::string_view text);

/// What `--size` asks for, if it is given.
std::optional<glm::ivec2> sizeFrom(const Options& options);

/// Writes to standard output. Throws InputError if that fails.
void printOut(std::string_view text);

/// Tells standard error of idle options, adjustments and findings, in brief, and gives the exit status for the plan.
ExitStatus reportBriefly(const Options& options, const Document& document, const Plan& plan);

void requireExtension(const std::string& path, std::initializer_list<std::string_view> extensions);

}  // namespace ashlar
