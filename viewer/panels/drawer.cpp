#include "viewer/panels/drawer.h"

#include <fmt/core.h>

#include "viewer/app/exporting.h"
#include "viewer/panels/widgets.h"

namespace ashlar {
namespace {

constexpr auto kPageNames = nameList("Plan", "Elevation", "Tables", "Lot");
constexpr float kChooserWidth = 230;

/// Room for the longest text in each, since only the rows in view are ever laid out.
std::vector<float> columnWidthsOf(const DataTable& table) {
  constexpr float kForNumber = 62;
  constexpr float kForSortArrow = 18;
  constexpr float kWidest = 420;
  std::vector<float> widths;
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    std::string longest(table.columns[column]);
    for (const DataTable::Row& row : table.rows) {
      const auto* text = std::get_if<std::string>(&row.cells[column]);
      if (text != nullptr && text->size() > longest.size()) longest = *text;
    }
    widths.push_back(std::clamp(ImGui::CalcTextSize(longest.c_str()).x + scaled(kForSortArrow), scaled(kForNumber),
                                scaled(kWidest)));
  }
  return widths;
}

}  // namespace

bool Drawer::isStale(const Session& session) {
  const LayerChoice& layers = session.workspace.layers();
  const std::tuple now(session.workspace.edition(), layers.lod, layers.hiddenOwners);
  return std::exchange(madeFor_, now) != now;
}

void Drawer::followSelection(const Session& session) {
  const Plan& plan = session.workspace.plan();
  const std::optional<Subject> selected = session.workspace.focus().selected;
  if (std::exchange(followed_, selected) == selected || !selected) return;
  revealsRow_ = true;
  const auto before = std::pair(tier_, edge_);
  if (const auto tier = tierOf(plan, *selected)) tier_ = plan.tiers[*tier].name;
  if (const auto edge = edgeOf(plan, *selected)) edge_ = plan.edges[*edge].id;
  if (page_ == Page::Tables || before == std::pair(tier_, edge_)) return;
  madeFor_.reset();
  if (page_ == Page::Elevation) view_.refit();
}

void Drawer::drawPlan(Session& session) {
  const Plan& plan = session.workspace.plan();
  const std::vector<TierGroup> levels = levelsOf(plan.tiers);
  if (levels.empty()) return;
  const auto firstName = [&](const TierGroup& level) -> std::string_view { return plan.tiers[level.front()].name; };
  const auto named = std::ranges::find(plan.tiers, tier_, &Tier::name);
  const Metres height = named == plan.tiers.end() ? 0 : named->y.centre();
  const TierGroup& level = *std::ranges::min_element(
      levels, {}, [&](const TierGroup& one) { return plan.tiers[one.front()].y.distanceTo(height); });
  if (isStale(session)) drawing_ = levelPlan(plan, level);
  if (const auto chosen =
          widgets::choose(session, "##level", firstName(level), namesIn(levels, firstName), scaled(kChooserWidth))) {
    tier_ = *chosen;
    madeFor_.reset();
  }
  view_.draw(session, drawing_, "plan");
}

void Drawer::drawElevation(Session& session) {
  const Plan& plan = session.workspace.plan();
  if (plan.edges.empty()) return;
  const std::vector<std::string_view> ids = namesIn(plan.edges, &Edge::id);
  const std::size_t edge = findName(ids, edge_).value_or(0);
  if (isStale(session))
    drawing_ = elevation(plan, static_cast<EdgeIndex>(edge), session.workspace.layers().hiddenOwners);
  if (const auto chosen = widgets::choose(session, "##edge", ids[edge], ids, scaled(kChooserWidth))) {
    edge_ = *chosen;
    madeFor_.reset();
    view_.refit();
  }
  view_.draw(session, drawing_, "elevation");
}

void Drawer::drawTableRow(Session& session, const DataTable::Row& row) const {
  ImGui::TableNextColumn();
  const bool isSelected = row.subject && row.subject == session.workspace.focus().selected;
  const std::string first = textOf(row.cells.front());
  if (widgets::row(first, isSelected, ImGuiSelectableFlags_SpanAllColumns) && row.subject) session.goTo(*row.subject);
  widgets::name(session, fmt::format("{}:{}", diagnostics()[diagnostic_].name, first));
  if (ImGui::IsItemHovered()) session.hovered = row.subject;
  for (const Cell& cell : std::span(row.cells).subspan(1)) {
    if (ImGui::TableNextColumn()) widgets::text(textOf(cell));
  }
}

void Drawer::drawTables(Session& session) {
  const Diagnostic& diagnostic = diagnostics()[diagnostic_];
  const bool isNew = isStale(session);
  if (isNew) {
    table_ = diagnostic.tabulate(session.workspace.plan(), session.workspace.scene().mesh);
    widths_ = columnWidthsOf(table_);
  }
  const std::vector<std::string_view> names = namesIn(diagnostics(), &Diagnostic::name);
  const auto chosen = widgets::choose(session, "##table", diagnostic.name, names, scaled(120));
  widgets::name(session, "tables");
  widgets::tooltip(diagnostic.name, diagnostic.about);
  ImGui::SameLine();
  if (ImGui::Button("Save all as JSON")) saveDiagnostics(session);

  constexpr ImGuiTableFlags kFlags = ImGuiTableFlags_Sortable | ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY |
                                     ImGuiTableFlags_RowBg | ImGuiTableFlags_Resizable | ImGuiTableFlags_BordersInnerV |
                                     ImGuiTableFlags_SortTristate;
  if (ImGui::BeginTable(std::string(diagnostic.name).c_str(), static_cast<int>(table_.columns.size()), kFlags)) {
    ImGui::TableSetupScrollFreeze(1, 1);
    for (std::size_t column = 0; column < table_.columns.size(); ++column)
      ImGui::TableSetupColumn(std::string(table_.columns[column]).c_str(), ImGuiTableColumnFlags_WidthFixed,
                              widths_[column]);
    ImGui::TableHeadersRow();
    ImGuiTableSortSpecs& sorting = *ImGui::TableGetSortSpecs();
    if (std::exchange(sorting.SpecsDirty, false) || isNew || order_.size() != table_.rows.size()) {
      order_ = sorting.SpecsCount == 0 ? table_.orderBy(std::nullopt, true)
                                       : table_.orderBy(sorting.Specs->ColumnIndex,
                                                        sorting.Specs->SortDirection == ImGuiSortDirection_Ascending);
    }
    const auto selected =
        std::ranges::find_if(order_, [&](std::size_t row) { return table_.rows[row].subject == followed_; });
    const bool reveals = std::exchange(revealsRow_, false) && selected != order_.end() && !ImGui::IsWindowHovered();
    widgets::longList(order_.size(), reveals ? std::optional<std::size_t>(selected - order_.begin()) : std::nullopt,
                      [&](std::size_t row) { drawTableRow(session, table_.rows[order_[row]]); });
    ImGui::EndTable();
  }
  if (!chosen) return;
  diagnostic_ = findName(names, *chosen).value_or(0);
  madeFor_.reset();
}

void Drawer::draw(Session& session) {
  std::string& open = session.preferences.layout.drawer;
  const float width = std::min(scaled(264), ImGui::GetContentRegionAvail().x);
  for (std::size_t i = 0; i < kPageNames.size(); ++i) {
    if (!widgets::gridButton(session, kPageNames[i], i, kPageNames.size(), width, open == kPageNames[i])) continue;
    open = open == kPageNames[i] ? "" : kPageNames[i];
    madeFor_.reset();
    view_.refit();
  }
  ImGui::SameLine();
  const std::optional<std::size_t> page = findName(kPageNames, open);
  page_ = page ? std::optional(static_cast<Page>(*page)) : std::nullopt;
  followSelection(session);
  if (page_ == Page::Lot) lot_.draw(session);
  if (page_ == Page::Plan) drawPlan(session);
  if (page_ == Page::Elevation) drawElevation(session);
  if (page_ == Page::Tables) drawTables(session);
}

}  // namespace ashlar
