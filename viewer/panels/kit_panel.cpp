#include <fmt/core.h>

#include "core/kit/kit.h"
#include "viewer/panels/panels.h"
#include "viewer/panels/widgets.h"

namespace ashlar {
namespace {

bool sizeSlider(Session& session, const char* name, Metres& size, Metres usual) {
  const Metres least = kSmallestModuleShare * usual;
  const Metres most = kLargestModuleShare * usual;
  const bool isMoved =
      ImGui::SliderScalar(name, ImGuiDataType_Double, &size, &least, &most, "%.2f m", ImGuiSliderFlags_AlwaysClamp);
  widgets::name(session, fmt::format("kit:{}", name));
  return isMoved;
}

bool drawForm(Session& session, KitBrowser& browser) {
  Specimen& specimen = browser.specimen;
  const Module& module = *specimen.module;
  const float width = ImGui::GetContentRegionAvail().x - scaled(70);
  ImGui::PushItemWidth(width);
  bool isChanged = sizeSlider(session, "Width", specimen.size.width, module.usual.width);
  isChanged |= sizeSlider(session, "Height", specimen.size.height, module.usual.height);
  isChanged |= sizeSlider(session, "Depth", specimen.size.depth, module.usual.depth);
  int lod = static_cast<int>(specimen.lod);
  isChanged |= ImGui::SliderInt("Detail", &lod, 0, kCount<Lod> - 1, "level %d", ImGuiSliderFlags_AlwaysClamp);
  specimen.lod = static_cast<Lod>(lod);
  ImGui::PopItemWidth();

  constexpr std::string_view kPlain = "plain";
  std::vector<std::string_view> variants{kPlain};
  variants.insert(variants.end(), module.variants.begin(), module.variants.end());
  if (const auto chosen =
          widgets::choose(session, "Variant", specimen.variant.empty() ? kPlain : specimen.variant, variants, width)) {
    specimen.variant = *chosen == kPlain ? std::string_view() : *chosen;
    isChanged = true;
  }
  return ImGui::Checkbox("Owned box, anchors and triangles", &browser.showsDiagram) || isChanged;
}

}  // namespace

void drawKitPanel(Session& session) {
  if (!session.kit) return;
  KitBrowser& browser = *session.kit;
  if (drawForm(session, browser)) session.browse(browser.specimen);
  ImGui::Separator();
  ImGui::BeginChild("modules");
  const std::vector<std::size_t> usage = moduleUsage(session.workspace.plan());
  for (const Module& module : kit()) {
    if (ImGui::Selectable(std::string(module.id).c_str(), &module == browser.specimen.module))
      session.browse(Specimen::of(module));
    widgets::name(session, fmt::format("module:{}", module.id));
    if (const std::size_t count = usage[kitPosition(module)]; count > 0)
      widgets::trailing(countText(count) + " placed");
  }
  ImGui::EndChild();
}

}  // namespace ashlar
