#include "viewer/panels/explore_panel.h"

#include "core/inspect/measures.h"
#include "core/io/command_text.h"
#include "core/io/settings_json.h"
#include "core/settings/sample.h"
#include "core/settings/values.h"
#include "viewer/panels/widgets.h"

namespace ashlar {
namespace {

constexpr std::uint32_t kOnAPage = 9;

void comparisonRow(std::string_view name, const std::string& a, const std::string& b) {
  for (const std::string_view cell : {name, std::string_view(a), std::string_view(b)}) {
    ImGui::TableNextColumn();
    widgets::wrapped(cell, cell == name ? theme::kFaint : theme::kPaper);
  }
}

void drawComparison(Session& session) {
  const float width = ImGui::GetContentRegionAvail().x;
  if (widgets::gridButton(session, "Pin as A", 0, 3, width)) session.pin();
  widgets::tooltip("Compare", "Keeps this building on the left while you change the one on the right.");
  ImGui::BeginDisabled(!session.pinned);
  if (widgets::gridButton(session, "Go back to A", 1, 3, width) && session.pinned)
    session.tryEdit(session.pinned->settings);
  if (widgets::gridButton(session, "Unpin", 2, 3, width)) session.pinned.reset();
  ImGui::EndDisabled();
  if (!ImGui::BeginTable("measures", 3, ImGuiTableFlags_RowBg)) return;
  const std::optional<Pinned>& pinned = session.pinned;
  const auto own = measuresOf(session.workspace.plan(), session.workspace.scene().mesh);
  const auto other = pinned ? measuresOf(pinned->scene.plan, pinned->scene.mesh) : own;
  if (pinned) comparisonRow(" ", "A", "B");
  for (std::size_t i = 0; i < own.size(); ++i) comparisonRow(own[i].name, other[i].text(), pinned ? own[i].text() : "");
  if (pinned) {
    for (const Difference& difference : differences(pinned->settings, session.workspace.settings())) {
      const SettingRow* row = findSetting(difference.key);
      comparisonRow(row != nullptr ? row->label : difference.key, difference.before, difference.after);
      widgets::name(session, "differs:" + difference.key);
    }
  }
  ImGui::EndTable();
}

}  // namespace

std::vector<ExplorePanel::Variation> ExplorePanel::variations(const Session& session) const {
  const Settings& own = session.workspace.settings();
  std::vector<Variation> all;
  const auto vary = [&](const SettingRow& row, const SettingValue& value) {
    row.field.set(all.emplace_back(Variation{toText(value), own}).settings, value);
  };
  if (source_ == Source::Presets) {
    // The user's own archetypes stay on offer.
    for (const std::string_view name : presetNames())
      applyPreset(name, all.emplace_back(Variation{std::string(name), {.archetypes = own.archetypes}}).settings);
  } else if (source_ == Source::Setting) {
    for (const SettingValue& value : spreadOfValues(settingRow(varied_), own, kOnAPage))
      vary(settingRow(varied_), value);
  } else {
    for (std::uint32_t number = (page_ * kOnAPage) + 1; number <= (page_ + 1) * kOnAPage; ++number) {
      source_ == Source::Seeds
          ? vary(settingRow("seed"), 1.0 * number)
          : all.push_back({fmt::format("random {}", number), session.randomized(Hash().with(number))});
    }
  }
  return all;
}

void ExplorePanel::drawSource(Session& session) {
  constexpr auto kSources = nameList("Presets", "Seeds", "A setting", "Random");
  const float width = ImGui::GetContentRegionAvail().x;
  for (std::size_t i = 0; i < kSources.size(); ++i) {
    if (widgets::gridButton(session, kSources[i], i, kSources.size(), width, i == ordinal(source_)))
      source_ = static_cast<Source>(i);
  }
  widgets::tooltip("Random", "Draws every setting that is not locked. The padlocks are in the Settings tab.");
  if (source_ == Source::Setting) {
    varied_ = widgets::choose(session, "##varied", varied_, settingKeys(), width).value_or(varied_);
  } else if (source_ != Source::Presets) {
    if (widgets::gridButton(session, "Previous nine", 0, 2, width) && page_ > 0) --page_;
    if (widgets::gridButton(session, "Next nine", 1, 2, width)) ++page_;
  }
}

void ExplorePanel::draw(Session& session) {
  ImGui::BeginChild("explore");
  drawSource(session);
  const float width = ImGui::GetContentRegionAvail().x;
  std::size_t number = 0;
  for (const Variation& variation : variations(session)) {
    const widgets::Tile tile{variation.caption,
                             number++,
                             source_ == Source::Presets ? 4U : 3U,
                             width,
                             1.25F,
                             variation.settings == session.workspace.settings()};
    if (!widgets::tile(session, tile, [&] { return session.thumbnails.of(variation.settings); })) continue;
    session.tryEdit(variation.settings);
    session.frameAll();
  }
  if (widgets::section("Measure and compare")) drawComparison(session);
  ImGui::EndChild();
}

}  // namespace ashlar
