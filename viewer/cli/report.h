#pragma once

#include "viewer/cli/options.h"

namespace ashlar {

/// Writes to standard output. Throws InputError if that fails.
void printOut(std::string_view text);
/// Writes to `--output`, or else to standard output.
void writeOut(const Options& options, std::string_view text);

/// On a terminal, keeps one line of standard error up to date, and clears it at the end.
void showProgress(std::string_view doing, double share);

std::string adjustmentLines(const Plan& plan);
/// The first few of each rule.
std::string findingLines(const Plan& plan);
ExitStatus statusOf(const Plan& plan);

/// Tells standard error of idle options, adjustments and findings, in brief, and gives the exit status for the plan.
ExitStatus reportBriefly(const Options& options, const Document& document, const Plan& plan);

}  // namespace ashlar
