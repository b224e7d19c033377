#include "viewer/panels/theme.h"

#include <cmath>
#include <string>

#include "viewer/render/fonts.h"

namespace ashlar {
namespace {

constexpr float kFontSize = 16;

ImVec4 slate(float level, float alpha = 1) { return {level * 0.94F, level, level * 1.12F, alpha}; }
ImVec4 accent(float alpha) { return ImGui::ColorConvertU32ToFloat4(packed(theme::kAccent.faded(alpha))); }

void loadFonts(float scale, float pixelsPerPoint) {
  ImGuiIO& io = ImGui::GetIO();
  io.Fonts->Clear();
  for (const Weight weight : {Weight::Regular, Weight::Bold}) {
    // The atlas frees the bytes that it is given.
    const std::string_view bytes = fontBytes(weight);
    auto* copy = static_cast<char*>(ImGui::MemAlloc(bytes.size()));
    bytes.copy(copy, bytes.size());
    io.Fonts->AddFontFromMemoryTTF(copy, static_cast<int>(bytes.size()),
                                   std::round(kFontSize * scale * pixelsPerPoint));
  }
  io.FontGlobalScale = 1 / pixelsPerPoint;
}

void setColours(ImGuiStyle& style) {
  const auto set = [&](std::initializer_list<ImGuiCol> parts, ImVec4 colour) {
    for (const ImGuiCol part : parts) style.Colors[part] = colour;
  };
  set({ImGuiCol_Text}, {0.87F, 0.885F, 0.91F, 1});
  set({ImGuiCol_TextDisabled}, ImGui::ColorConvertU32ToFloat4(packed(theme::kFaint)));
  set({ImGuiCol_WindowBg}, slate(0.135F));
  set({ImGuiCol_PopupBg, ImGuiCol_MenuBarBg}, slate(0.105F));
  set({ImGuiCol_ModalWindowDimBg}, slate(0, 0.45F));
  set({ImGuiCol_Border, ImGuiCol_Separator}, slate(0.22F));
  set({ImGuiCol_FrameBg, ImGuiCol_Button}, slate(0.2F));
  set({ImGuiCol_Header}, slate(0.175F));
  set({ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered,
       ImGuiCol_ScrollbarGrab},
      slate(0.27F));
  set({ImGuiCol_FrameBgActive, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive}, slate(0.31F));
  set({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg}, accent(0.4F));
  set({ImGuiCol_TabActive}, accent(0.3F));
  set({ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive}, accent(1));
  set({ImGuiCol_SliderGrab}, accent(0.8F));
  set({ImGuiCol_ScrollbarBg, ImGuiCol_Tab}, slate(0, 0));
}

}  // namespace

void applyTheme(float scale, float pixelsPerPoint) {
  loadFonts(scale, pixelsPerPoint);
  ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
  style.WindowPadding = {10, 8};
  style.FramePadding = {6, 3};
  style.ItemSpacing = {6, 4};
  style.ItemInnerSpacing = {6, 4};
  style.IndentSpacing = 22;
  style.ScrollbarSize = 10;
  style.GrabMinSize = 10;
  style.WindowBorderSize = 0;
  style.FrameRounding = style.GrabRounding = style.PopupRounding = style.TabRounding = 4;
  style.ScaleAllSizes(scale);
  setColours(style);
}

float uiScale() { return ImGui::GetFontSize() / kFontSize; }

float scaled(float length) { return std::round(length * uiScale()); }

ImFont* boldFont() { return ImGui::GetIO().Fonts->Fonts[1]; }

}  // namespace ashlar
