#include <fmt/core.h>

#include <atomic>
#include <csignal>

#include "core/check/check.h"
#include "core/io/diagnostics_json.h"
#include "core/io/export.h"
#include "core/io/files.h"
#include "core/io/plan_json.h"
#include "viewer/cli/commands.h"
#include "viewer/cli/picture_options.h"
#include "viewer/cli/report.h"

namespace ashlar {
namespace {

/// Lets Ctrl+C end an export as an error does, which removes its half-written file.
void showExportProgress(float done) {
  static std::atomic<bool> isStopped = false;
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int /*signal*/) { isStopped = true; });
  if (isStopped) throw InputError("stopped before it was written");
  showProgress("writing", done);
}

}  // namespace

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
    printOut(fmt::format("{}{}unsound: {}\n", adjustmentLines(plan), findingLines(plan),
                         findingsText(plan.findings.size())));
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
