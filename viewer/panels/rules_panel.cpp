#include "viewer/panels/rules_panel.h"

#include "viewer/panels/widgets.h"

namespace ashlar {
namespace {

using nlohmann::json;

constexpr EnumArray<RuleTable, std::string_view> kAbout{
    {"Bays that are reserved before the rest are filled.", "The module in each bay. The first rule that matches wins.",
     "A plinth or spandrel under that module. The first match wins.",
     "Belts, cornices and parapets. Earlier ones have right of way.",
     "Piers, columns and ornament. Earlier ones have right of way.",
     "The cover, what stands on it, and equipment, in order."}};

}  // namespace

const std::string& RulesPanel::excuseOf(Session& session, const RuleName& rule) {
  const auto entry = excuses_.try_emplace(rule);
  std::string& excuse = entry.first->second;
  if (entry.second)
    session.attempt([&] { excuse = whyIdle(rule, session.workspace.settings(), session.workspace.plan()); });
  return excuse;
}

void RulesPanel::drawRow(Session& session, RuleBook& book, std::size_t row, std::size_t selected) {
  json& rule = book.rows(table_)[row];
  const RuleName name{table_, rule["name"].get<std::string>()};
  ImGui::PushID(name.name.c_str());
  bool isEnabled = !rule.value("disabled", false);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
  if (ImGui::Checkbox("##enabled", &isEnabled))
    isEnabled ? void(rule.erase("disabled")) : void(rule["disabled"] = true);
  ImGui::PopStyleVar();
  widgets::name(session, "enable:" + name.name);
  ImGui::SameLine();
  widgets::row(name.name, row == selected);
  widgets::name(session, "rule:" + name.name);
  if (ImGui::IsItemActivated()) {
    revealed_ = name;
    session.lightRule(name);
  }
  if (row == selected && std::exchange(revealed_, name) != name) ImGui::SetScrollHereY();
  // Dragging a rule off its line carries it along.
  const float pointer = ImGui::GetMousePos().y;
  const bool goesUp = ImGui::IsItemActive() && row > 0 && pointer < ImGui::GetItemRectMin().y;
  const bool goesDown =
      ImGui::IsItemActive() && pointer > ImGui::GetItemRectMax().y + (ImGui::GetTextLineHeightWithSpacing() / 2);
  const auto work = works_.find(name);
  const bool isIdle = isEnabled && work == works_.end();
  if (isIdle && ImGui::IsItemHovered()) widgets::tooltip(name.name, excuseOf(session, name));
  if (isEnabled) widgets::trailing(isIdle ? "never fires here" : countText(work->second.size()));
  ImGui::PopID();
  if (goesUp || goesDown) book.move(table_, row, goesUp ? row - 1 : row + 1);
}

void RulesPanel::drawButtons(Session& session, RuleBook& book, std::size_t selected) {
  json& rows = book.rows(table_);
  const bool hasSelection = selected < rows.size();
  const float width = ImGui::GetContentRegionAvail().x;
  if (widgets::gridButton(session, "Add", 0, 5, width)) {
    const std::size_t at = hasSelection ? selected : 0;
    book.add(table_, at);
    session.lightRule({table_, rows[at]["name"].get<std::string>()});
  }
  widgets::tooltip("Add", "Puts a copy of the selected rule before it.");
  ImGui::BeginDisabled(!hasSelection);
  if (widgets::gridButton(session, "First", 1, 5, width)) book.move(table_, selected, 0);
  if (widgets::gridButton(session, "Up", 2, 5, width) && selected > 0) book.move(table_, selected, selected - 1);
  if (widgets::gridButton(session, "Down", 3, 5, width)) book.move(table_, selected, selected + 1);
  if (widgets::gridButton(session, "Delete", 4, 5, width)) rows.erase(selected);
  ImGui::EndDisabled();
}

void RulesPanel::drawTable(Session& session, RuleBook& book) {
  json& rows = book.rows(table_);
  const auto findSelected = [&] {
    const auto isLit = [&](const json& rule) {
      return session.workspace.focus().rule == RuleName{table_, rule["name"].get<std::string>()};
    };
    return static_cast<std::size_t>(std::ranges::find_if(rows, isLit) - rows.begin());
  };
  ImGui::BeginChild("rules", {0, 0.42F * ImGui::GetContentRegionAvail().y}, true);
  const std::size_t drawnSelected = findSelected();
  for (std::size_t row = 0; row < rows.size(); ++row) drawRow(session, book, row, drawnSelected);
  ImGui::EndChild();
  drawButtons(session, book, findSelected());
  if (!error_.empty()) widgets::wrapped(error_, theme::kFault);
  ImGui::BeginChild("form");
  if (const std::size_t selected = findSelected(); selected < rows.size()) {
    drawRuleForm(session, table_, rows[selected]);
    session.lightRule({table_, rows[selected]["name"].get<std::string>()});
  } else {
    widgets::wrapped("Click a rule to light up what it made, and to edit it. Drag it to reorder.", theme::kFaint);
  }
  drawOverrideList(session);
  ImGui::EndChild();
}

void RulesPanel::draw(Session& session) {
  const Workspace& workspace = session.workspace;
  if (!workspace.isEditable()) {
    widgets::wrapped("A plan is shown as it stands, and has no rules to edit.", theme::kCaution);
    return;
  }
  const std::pair source(workspace.settings().buildingArchetype, workspace.settings().archetypes);
  if (std::exchange(bookOf_, source) != source) {
    book_ = RuleBook(workspace.settings());
    error_.clear();
  }
  if (std::exchange(countedEdition_, workspace.edition()) != workspace.edition()) {
    works_ = worksOfRules(workspace.plan());
    excuses_.clear();
  }
  if (const std::optional<RuleName>& lit = workspace.focus().rule; lit && lit != revealed_) table_ = lit->table;

  ImGui::AlignTextToFramePadding();
  widgets::text(workspace.settings().buildingArchetype, theme::kAccent);
  ImGui::SameLine(ImGui::GetContentRegionAvail().x - scaled(76));
  if (widgets::gridButton(session, "Save as...", 0, 1, scaled(86))) session.filing.saveArchetypeAs();
  const float width = ImGui::GetContentRegionAvail().x;
  for (const RuleTable table : kAll<RuleTable>) {
    if (widgets::gridButton(session, nameOf(table), ordinal(table), kCount<RuleTable>, width, table == table_))
      table_ = table;
    widgets::tooltip(nameOf(table), kAbout[table]);
  }

  const json before = book_.rows(table_);
  drawTable(session, book_);
  if (book_.rows(table_) == before) return;
  try {
    session.edit(book_.appliedTo(workspace.settings()));
    error_.clear();
  } catch (const InputError& error) {
    error_ = error.what();
  }
}

}  // namespace ashlar
