#include "core/io/review_page.h"

#include <fmt/core.h>

#include "core/check/check.h"
#include "core/inspect/caption.h"
#include "core/inspect/measures.h"
#include "core/io/command_text.h"
#include "core/io/markup.h"
#include "core/settings/values.h"

namespace ashlar {
namespace {

constexpr std::size_t kListedOfEachRule = 25;
constexpr double kPlanText = 0.036;  // plans stand three to a row, and elevations alone
constexpr double kElevationText = 0.01;

constexpr std::string_view kHead = R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="Ashlar">
<style>
body { font: 15px/1.45 Inter, system-ui, sans-serif; color: #20242c; max-width: 1240px; margin: 2em auto; padding: 0 1.5em }
h2 { margin-top: 2em; border-bottom: 1px solid #d8dade } nav a { margin-right: 1em; color: #0072b2 }
.grid { display: grid; grid-template-columns: repeat(auto-fill, minmax(340px, 1fr)); gap: 1.2em }
.pairs { display: grid; grid-template-columns: 1fr 1fr; gap: 1.2em }
figure { margin: 0 } img, svg { width: 100%; max-height: 80vh; object-fit: contain } small { color: #606672; display: block }
table { border-collapse: collapse; margin: 1em 0 } th, td { padding: .15em .8em; text-align: left; border-bottom: 1px solid #e6e7ea }
.number { text-align: right; font-variant-numeric: tabular-nums } summary { cursor: pointer }
pre { background: #f1f2f4; padding: 1em; white-space: pre-wrap; overflow-wrap: anywhere; max-height: 12em; overflow: auto }
</style>
)";

std::string gallery(std::span<const ReviewPicture> pictures, std::string_view style = "grid") {
  std::string html = fmt::format("<div class=\"{}\">\n", style);
  for (const ReviewPicture& picture : pictures) {
    html += fmt::format(
        "<figure><a href=\"{0}\"><img src=\"{0}\" "
        "alt=\"{1}\"></a><figcaption>{1}<small>{2}</small></figcaption></figure>\n",
        escaped(picture.file), escaped(picture.title), escaped(picture.about));
  }
  return html + "</div>\n";
}

std::string summary(const Review& review) {
  DataTable table;
  DataTable::Row& row = table.rows.emplace_back();
  for (const Measure& measure : measuresOf(review.plan, review.model)) {
    table.columns.push_back(measure.name);
    row.cells.emplace_back(measure.text());
  }
  table.columns.emplace_back("Triangles");
  row.cells.emplace_back(countText(review.model.triangleCount()));
  return htmlOf(table) + fmt::format("<pre>{}</pre>\n", escaped(review.replay));
}

std::string changes(const Review& review, const Review::Earlier& earlier) {
  DataTable table{{"", "before", "after"}};
  for (const auto& [key, before, after] : differences(earlier.settings, review.settings))
    table.rows.push_back({{key, before, after}});
  const auto before = measuresOf(earlier.plan, earlier.model);
  const auto after = measuresOf(review.plan, review.model);
  for (std::size_t i = 0; i < after.size(); ++i)
    table.rows.push_back({{std::string(after[i].name), before[i].text(), after[i].text()}});
  table.rows.push_back(
      {{"Triangles", countText(earlier.model.triangleCount()), countText(review.model.triangleCount())}});
  table.rows.push_back({{"Findings", countText(earlier.plan.findings.size()), countText(review.plan.findings.size())}});
  return htmlOf(table) + gallery(earlier.pictures, "pairs");
}

std::string findings(const Review& review) {
  const std::vector<Finding>& all = review.plan.findings;
  if (all.empty())
    return fmt::format("<p>All {} rules of the plan and the mesh hold.</p>\n",
                       invariants().size() + meshInvariants().size());
  std::map<std::string, DataTable> byRule;
  std::map<std::string, std::size_t> counts;
  for (std::size_t i = 0; i < all.size(); ++i) {
    DataTable& table = byRule.try_emplace(all[i].rule, DataTable{{"number", "found", "likely cause"}}).first->second;
    if (counts[all[i].rule]++ < kListedOfEachRule)
      table.rows.push_back({{static_cast<double>(i + 1), all[i].message, all[i].cause}});
  }
  std::string html = gallery(review.closeUps);
  for (const auto& [rule, table] : byRule) {
    html += fmt::format(
        "<details><summary>{}: {}</summary><small>Holds when {}. The first {} are listed.</small>{}</details>\n",
        escaped(rule), countText(counts[rule]), escaped(holdsWhen(rule)), table.rows.size(), htmlOf(table));
  }
  return html;
}

std::string adjustments(const Plan& plan) {
  DataTable table{{"setting", "what happened"}};
  for (const Adjustment& adjustment : plan.adjustments) table.rows.push_back({{adjustment.key, describe(adjustment)}});
  return table.rows.empty() ? "<p>Every setting is used as it was given.</p>\n" : htmlOf(table);
}

std::string levelPlans(const Plan& plan) {
  std::string html = "<div class=\"grid\">\n";
  for (const TierGroup& level : levelsOf(plan.tiers)) {
    const Tier& tier = plan.tiers[level.front()];
    html += fmt::format("<figure>{}<figcaption>{}, from {:.2f} m</figcaption></figure>\n",
                        svgOf(plan, levelPlan(plan, level), kPlanText), nameOf(tier.role), tier.y.start);
  }
  return html + "</div>\n";
}

std::string elevations(const Plan& plan) {
  std::string html;
  for (const EdgeIndex edge : plan.edges.indices()) {
    html += fmt::format("<details{}><summary>{}</summary>{}</details>\n", edge == EdgeIndex{} ? " open" : "",
                        escaped(plan.edges[edge].id), svgOf(plan, elevation(plan, edge, {}), kElevationText));
  }
  return html;
}

std::string budgets(const Review& review) {
  std::string html;
  for (const char* name : {"slots", "modules"}) {
    DataTable table = std::ranges::find(diagnostics(), name, &Diagnostic::name)->tabulate(review.plan, review.model);
    std::erase_if(table.rows,
                  [](const DataTable::Row& row) { return std::ranges::count(row.cells, Cell("unused")) > 0; });
    html += htmlOf(table);
  }
  return html;
}

}  // namespace

std::string reviewPage(const Review& review) {
  std::vector<std::pair<std::string_view, std::string>> sections{{"Findings", findings(review)},
                                                                 {"Views", gallery(review.views)},
                                                                 {"Adjustments", adjustments(review.plan)},
                                                                 {"Plans", levelPlans(review.plan)},
                                                                 {"Elevations", elevations(review.plan)},
                                                                 {"Budgets", budgets(review)}};
  if (review.earlier) sections.emplace(sections.begin(), "Changes", changes(review, *review.earlier));
  std::string links;
  std::string body;
  for (const auto& [name, html] : sections) {
    links += fmt::format(R"(<a href="#{0}">{0}</a>)", name);
    body += fmt::format("<h2 id=\"{0}\">{0}</h2>\n{1}", name, html);
  }
  return fmt::format("{0}<title>{1}</title>\n<h1>{1}</h1>\n<nav>{2}</nav>\n{3}{4}</html>\n", kHead,
                     escaped(captionOf(review.plan)), links, summary(review), body);
}

}  // namespace ashlar
