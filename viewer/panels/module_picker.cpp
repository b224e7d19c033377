#include "viewer/panels/module_picker.h"

#include "core/archetype/read_rule.h"
#include "core/kit/kit.h"
#include "viewer/panels/widgets.h"

namespace ashlar {

const Module* pickModule(Session& session, const std::string& label, RuleTable table, std::string_view current) {
  constexpr std::size_t kColumns = 9;
  if (ImGui::Button(label.c_str())) ImGui::OpenPopup(label.c_str());
  widgets::name(session, "button:" + label);
  const ImVec2 whole = ImGui::GetIO().DisplaySize;
  const auto count = static_cast<std::size_t>(
      std::ranges::count_if(kit(), [&](const Module& module) { return suits(table, module.kind); }));
  const std::size_t rows = (count + kColumns - 1) / kColumns;
  // Along the bottom, which leaves the building in view.
  ImGui::SetNextWindowPos({whole.x / 2, whole.y}, ImGuiCond_Always, {0.5F, 1});
  ImGui::SetNextWindowSize(
      {std::min(whole.x, scaled(1240)), std::min(0.7F * whole.y, scaled(16 + (158 * static_cast<float>(rows))))});
  if (!ImGui::BeginPopup(label.c_str())) return nullptr;
  const float width = ImGui::GetContentRegionAvail().x;
  const Module* picked = nullptr;
  std::size_t number = 0;
  for (const Module& module : kit()) {
    if (!suits(table, module.kind)) continue;
    const widgets::Tile tile{module.id, number++, kColumns, width, 1, module.id == current};
    if (widgets::tile(session, tile, [&] { return session.thumbnails.of(module); })) picked = &module;
  }
  if (picked != nullptr || session.isEscaping) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return picked;
}

}  // namespace ashlar
