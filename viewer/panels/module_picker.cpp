#include "viewer/panels/module_picker.h"

#include "core/archetype/read_rule.h"
#include "core/kit/kit.h"
#include "viewer/panels/widgets.h"

namespace ashlar {

const Module* pickModule(Session& session, const std::string& label, RuleTable table, std::string_view current) {
  constexpr std::size_t kColumns = 6;
  if (ImGui::Button(label.c_str())) ImGui::OpenPopup(label.c_str());
  widgets::name(session, "button:" + label);
  const ImVec2 whole = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({whole.x / 2, whole.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({std::min(whole.x, scaled(860)), std::min(whole.y - scaled(40), scaled(660))});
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
