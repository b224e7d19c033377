#include "viewer/cli/report.h"

#include <fmt/core.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/check/check.h"
#include "core/io/files.h"
#include "core/settings/values.h"

namespace ashlar {
namespace {

constexpr std::size_t kShownOfEachRule = 10;

}  // namespace

std::string adjustmentLines(const Plan& plan) {
  std::string text;
  for (const Adjustment& adjustment : plan.adjustments)
    text += fmt::format("adjusted {}: {}\n", adjustment.key, describe(adjustment));
  return text;
}

std::string findingLines(const Plan& plan) {
  std::string text;
  for (const std::span<const Finding> group : runsByRule(plan.findings)) {
    for (const Finding& finding : group.first(std::min(group.size(), kShownOfEachRule))) {
      const Box& box = finding.region;
      text += fmt::format("{}: {}\n  at x {:.2f}, y {:.2f}, z {:.2f}; likely cause: {}\n", finding.rule,
                          finding.message, box.plan.x.centre(), box.y.centre(), box.plan.z.centre(), finding.cause);
    }
    if (group.size() > kShownOfEachRule)
      text += fmt::format("{}: {} more; --json lists them\n", group.front().rule, group.size() - kShownOfEachRule);
  }
  return text;
}

ExitStatus statusOf(const Plan& plan) { return plan.findings.empty() ? ExitStatus::Sound : ExitStatus::Unsound; }

void printOut(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw InputError("cannot write to standard output: {}", std::generic_category().message(errno));
  }
}

ExitStatus reportBriefly(const Options& options, const Document& document, const Plan& plan) {
  fmt::print(stderr, "{}{}", idleOptionNotes(options, document, plan), adjustmentLines(plan));
  if (!plan.findings.empty()) {
    const Finding& first = plan.findings.front();
    fmt::print(stderr, "unsound: {}; `ashlar check` lists them. First, {}: {}\n", findingsText(plan.findings.size()),
               first.rule, first.message);
  }
  return statusOf(plan);
}

void writeOut(const Options& options, std::string_view text) {
  if (options.output.empty()) {
    printOut(text);
  } else {
    writeText(options.output, text);
  }
}

void showProgress(std::string_view doing, double share) {
  if (isatty(STDERR_FILENO) == 1)
    fmt::print(stderr, "\r\033[K{}", share < 1 ? fmt::format("{}: {:.0f}%", doing, 100 * share) : "");
}

}  // namespace ashlar
