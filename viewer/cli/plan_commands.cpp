#include <fmt/ranges.h>

#include <atomic>
#include <cctype>
#include <csignal>
#include <ostream>

#include "core/check/check.h"
#include "core/check/mesh_check.h"
#include "core/io/diagnostics_json.h"
#include "core/io/export.h"
#include "core/io/files.h"
#include "core/io/plan_json.h"
#include "core/mesh/compile.h"
#include "core/settings/values.h"
#include "viewer/cli/commands.h"
#include "viewer/cli/sheet.h"

namespace ashlar {
namespace {

constexpr std::size_t kShownOfEachRule = 10;

std::string adjustmentLines(const Plan& plan) {
  std::string text;
  for (const Adjustment& adjustment : plan.adjustments)
    text += fmt::format("adjusted {}: {}\n", adjustment.key, describe(adjustment));
  return text;
}

std::string findingLines(const Plan& plan) {
  std::string text;
  for (auto first = plan.findings.begin(); first != plan.findings.end();) {
    const auto last =
        std::find_if(first, plan.findings.end(), [&](const Finding& other) { return other.rule != first->rule; });
    const std::span group(first, last);
    for (const Finding& finding : group.first(std::min(group.size(), kShownOfEachRule))) {
      const Box& box = finding.region;
      text += fmt::format("{}: {}\n  at x {:.2f}, y {:.2f}, z {:.2f}; likely cause: {}\n", finding.rule,
                          finding.message, box.plan.x.centre(), box.y.centre(), box.plan.z.centre(), finding.cause);
    }
    if (group.size() > kShownOfEachRule)
      text += fmt::format("{}: {} more; --json lists them\n", first->rule, group.size() - kShownOfEachRule);
    first = last;
  }
  return text;
}

std::string countOf(const Plan& plan) {
  return fmt::format("{} finding{}", plan.findings.size(), plan.findings.size() == 1 ? "" : "s");
}

/// Lets Ctrl+C end an export as an error does, which removes its half-written file.
void showExportProgress(float done) {
  static std::atomic<bool> isStopped = false;
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int /*signal*/) { isStopped = true; });
  if (isStopped) throw InputError("stopped before it was written");
  showProgress("writing", done);
}

ExitStatus statusOf(const Plan& plan) { return plan.findings.empty() ? ExitStatus::Sound : ExitStatus::Unsound; }

}  // namespace

void printOut(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw InputError("cannot write to standard output: {}", std::generic_category().message(errno));
  }
}

ExitStatus reportBriefly(const Options& options, const Document& document, const Plan& plan) {
  fmt::print(stderr, "{}{}", idleOptionNotes(options, document, plan), adjustmentLines(plan));
  if (!plan.findings.empty()) {
    const Finding& first = plan.findings.front();
    fmt::print(stderr, "unsound: {}; `ashlar check` lists them. First, {}: {}\n", countOf(plan), first.rule,
               first.message);
  }
  return statusOf(plan);
}

void requireExtension(const std::string& path, std::initializer_list<std::string_view> extensions) {
  if (std::ranges::any_of(extensions, [&](std::string_view one) { return hasExtension(path, one); })) return;
  throw InputError("{}: that kind of file cannot be written here; end the name with {}", path,
                   fmt::join(extensions, " or "));
}

void writeOut(const Options& options, std::string_view text) {
  if (options.output.empty()) {
    printOut(text);
  } else {
    writeText(options.output, text);
  }
}

Model modelFor(const Options& options, Plan& plan) {
  Model model;
  compile(plan, model, static_cast<Lod>(options.lod.value_or(0)));
  const Example* example = exampleFrom(options);
  const bool isDamaged = example != nullptr && example->damageMesh != nullptr;
  if (isDamaged) example->damageMesh(model);
  if (options.mesh || isDamaged) addMeshFindings(plan, model);
  return model;
}

ExitStatus runDiagnostics(const Options& options) {
  const Document document = documentFrom(options);
  protectInput(options, "ashlar-diagnostics");
  Plan plan = checkedPlanOf(document);
  const Model model = modelFor(options, plan);
  writeOut(options, diagnosticsText(plan, model));
  return reportBriefly(options, document, plan);
}

ExitStatus runExamples(const Options& /*options*/) {
  for (const Example& example : examples()) printOut(fmt::format("{:<18}{}\n", example.name, example.symptom));
  return ExitStatus::Sound;
}

ExitStatus runPlan(const Options& options) {
  const Document document = documentFrom(options);
  protectInput(options, kPlanFormat);
  const Plan plan = checkedPlanOf(document);
  writeOut(options, planText(plan));
  return reportBriefly(options, document, plan);
}

ExitStatus runCheck(const Options& options) {
  const Document document = documentFrom(options);
  Plan plan = checkedPlanOf(document);
  fmt::print(stderr, "{}", idleOptionNotes(options, document, plan));
  if (options.mesh || !options.example.empty()) modelFor(options, plan);
  if (options.json) {
    printOut(verdictText(plan));
  } else if (plan.findings.empty()) {
    printOut(fmt::format("{}sound: {} invariants hold over {} tiers, {} edges and {} placements{}\n",
                         adjustmentLines(plan), invariants().size(), plan.tiers.size(), plan.edges.size(),
                         plan.placements.size(),
                         options.mesh ? ", and the mesh is clean" : "; --mesh checks the mesh too"));
  } else {
    printOut(fmt::format("{}{}unsound: {}\n", adjustmentLines(plan), findingLines(plan), countOf(plan)));
  }
  return statusOf(plan);
}

ExitStatus runExport(const Options& options) {
  requireExtension(options.output, {".glb", ".obj"});
  const ExportOptions form{
      static_cast<Lod>(options.lod.value_or(0)), kAll<Layout>[requireName("--layout", options.layout, kNames<Layout>)],
      kAll<Engine>[requireName("--engine", options.engine, kNames<Engine>)], texturesFrom(options), showExportProgress};
  const Document document = documentFrom(options);
  const Plan plan = checkedPlanOf(document);
  if (plan.findings.empty()) exportModel(options.output, document, plan, form);
  showProgress("writing", 1);
  const ExitStatus status = reportBriefly(options, document, plan);
  if (status == ExitStatus::Unsound) fmt::print(stderr, "{} was not written\n", options.output);
  return status;
}

}  // namespace ashlar
