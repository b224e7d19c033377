#include "viewer/panels/outliner.h"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "core/plan/topology.h"
#include "viewer/panels/widgets.h"

namespace ashlar {
namespace {

using Kind = Subject::Kind;

std::string levelKey(const Tier& tier) { return fmt::format("level at {:.2f} m", tier.y.start); }

std::string labelOf(const Plan& plan, Subject subject) {
  const std::string id = idOf(plan, subject);
  return subject.kind == Kind::Placement
             ? fmt::format("{}  ·  {}", id, plan.symbols[plan.placements[subject.as<PlacementIndex>()].module])
             : id;
}

template <class Visit>
void forEachSubject(const Plan& plan, std::initializer_list<Kind> kinds, const Visit& visit) {
  for (const Kind kind : kinds) {
    for (Subject subject{kind, 0}; subject.index < countOf(plan, kind); ++subject.index) visit(subject);
  }
}

}  // namespace

bool Outliner::addBranch(int depth, const std::string& key, std::optional<Subject> subject) {
  rows_.push_back({depth, key, subject, true});
  return open_.contains(key);
}

void Outliner::listTier(const Plan& plan, TierIndex tier, std::span<const Subject> leaves) {
  const auto addLeaves = [&](int depth, std::optional<EdgeIndex> edge) {
    for (const Subject leaf : leaves) {
      if (edgeOf(plan, leaf) == edge) rows_.push_back({depth, "", leaf, false});
    }
  };
  for (const EdgeIndex edge : plan.edges.indices()) {
    if (plan.edges[edge].tier == tier && addBranch(2, plan.edges[edge].id, Subject::of(edge))) addLeaves(3, edge);
  }
  addLeaves(2, std::nullopt);
}

void Outliner::listTree(const Plan& plan) {
  std::map<Metres, TierGroup> levels;
  for (const TierIndex tier : plan.tiers.indices()) levels[plan.tiers[tier].y.start].push_back(tier);
  for (const TierGroup& level : levels | std::views::reverse | std::views::values) {
    if (!addBranch(0, levelKey(plan.tiers[level.front()]), std::nullopt)) continue;
    for (const TierIndex tier : level) {
      if (!addBranch(1, plan.tiers[tier].name, Subject::of(tier))) continue;
      std::vector<Subject> leaves;
      forEachSubject(plan, {Kind::Zone, Kind::Placement, Kind::Cap}, [&](Subject leaf) {
        if (isPartOf(plan, leaf, Subject::of(tier))) leaves.push_back(leaf);
      });
      listTier(plan, tier, leaves);
    }
  }
  forEachSubject(plan, {Kind::Support}, [&](Subject pier) { rows_.push_back({0, "", pier, false}); });
}

void Outliner::listMatches(const Plan& plan) {
  forEachSubject(
      plan, {Kind::Tier, Kind::Edge, Kind::Zone, Kind::Placement, Kind::Cap, Kind::Support}, [&](Subject subject) {
        const bool ruleMatches =
            subject.kind == Kind::Placement &&
            plan.symbols[plan.placements[subject.as<PlacementIndex>()].rule].find(search_) != std::string::npos;
        if (ruleMatches || labelOf(plan, subject).find(search_) != std::string::npos)
          rows_.push_back({0, "", subject, false});
      });
}

void Outliner::reveal(const Plan& plan, Subject subject) {
  if (const auto tier = tierOf(plan, subject)) {
    open_.insert(levelKey(plan.tiers[*tier]));
    if (subject.kind != Kind::Tier) open_.insert(plan.tiers[*tier].name);
  }
  if (const auto edge = edgeOf(plan, subject); edge && subject.kind != Kind::Edge) open_.insert(plan.edges[*edge].id);
  listedEdition_ = 0;
}

void Outliner::drawRow(Session& session, const Row& row) {
  const Plan& plan = session.workspace.plan();
  ImGui::SetCursorPosX(scaled(12.0F * static_cast<float>(row.depth)));
  const bool isOpen = open_.contains(row.key);
  if (row.isBranch && widgets::disclosure(isOpen)) {
    if (open_.erase(row.key) == 0) open_.insert(row.key);
    listedEdition_ = 0;
  }
  if (row.isBranch) widgets::name(session, "open:" + row.key);
  if (row.isBranch) ImGui::SameLine();
  std::string label = row.isBranch || !row.subject ? row.key : labelOf(plan, *row.subject);
  // Under its edge, a placement needs only the rest of its id.
  if (const auto edge = row.subject && row.depth == 3 ? edgeOf(plan, *row.subject) : std::nullopt;
      edge && label.starts_with(plan.edges[*edge].id + "/")) {
    label.erase(0, plan.edges[*edge].id.size() + 1);
  }
  const bool isClicked = widgets::row(label, row.subject && row.subject == session.workspace.focus().selected);
  if (!row.subject) return;
  widgets::name(session, "row:" + idOf(plan, *row.subject));
  if (ImGui::IsItemHovered()) session.hovered = row.subject;
  if (!isClicked) return;
  followed_ = row.subject;
  session.goTo(*row.subject);
}

void Outliner::draw(Session& session) {
  const Plan& plan = session.workspace.plan();
  ImGui::SetNextItemWidth(-1);
  if (ImGui::InputTextWithHint("##search", "Search ids, modules and rules", &search_)) listedEdition_ = 0;
  widgets::name(session, "search");

  const std::optional<Subject> selected = session.workspace.focus().selected;
  const bool follows = std::exchange(followed_, selected) != selected;
  if (follows && selected) reveal(plan, *selected);
  if (std::exchange(listedEdition_, session.workspace.edition()) != session.workspace.edition()) {
    rows_.clear();
    search_.empty() ? listTree(plan) : listMatches(plan);
  }
  std::optional<std::size_t> toShow;
  if (follows && selected) {
    const std::vector<Subject> parties = partiesOf(plan, *selected);
    const auto found =
        std::ranges::find_if(rows_, [&](const Row& row) { return !parties.empty() && row.subject == parties.front(); });
    if (found != rows_.end()) toShow = static_cast<std::size_t>(found - rows_.begin());
  }
  ImGui::BeginChild("rows");
  widgets::longList(rows_.size(), toShow, [&](std::size_t row) { drawRow(session, rows_[row]); });
  ImGui::EndChild();
}

}  // namespace ashlar
