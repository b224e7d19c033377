#include "viewer/app/shortcuts.h"

#include <GLFW/glfw3.h>
#include <imgui.h>

namespace ashlar {
namespace {

constexpr auto kHelp = std::to_array<Shortcut>({
    {"Drag", "Orbit"},
    {"Right drag", "Pan; also middle or Shift"},
    {"Wheel", "Zoom to the pointer"},
    {"Click, Esc", "Select, clear"},
    {"N, B", "Next finding, previous"},
    {"H, I, U", "Hide, isolate, show everything"},
    {"F", "Frame all"},
    {"O", "Orthographic"},
    {"G", "Grid"},
    {"P, F12", "Screenshot"},
    {"Ctrl+S", "Save settings"},
    {"Ctrl+E", "Export GLB"},
    {"Ctrl+Q", "Quit"},
    {"Drop a file", "Open it"},
});

void handleLetter(char32_t typed, Session& session) {
  const char32_t letter = typed >= U'A' && typed <= U'Z' ? typed - U'A' + U'a' : typed;
  for (const ViewLayer layer : kAll<ViewLayer>) {
    if (std::cmp_equal(+letter, +rowOf(layer).key)) session.toggle(layer);
  }
  if (letter == U'n' || letter == U'b') session.stepFinding(letter == U'n' ? 1 : -1);
  if (letter == U'h') session.hideSelection();
  if (letter == U'i') session.isolateSelection();
  if (letter == U'u') session.showEverything();
  if (letter == U'f') session.frameAll();
  if (letter == U'o') session.view.camera.orthographic = !session.view.camera.orthographic;
  if (letter == U'g') session.view.grid = !session.view.grid;
  if (letter == U'p') session.saveScreenshot();
}

}  // namespace

std::span<const Shortcut> shortcutHelp() { return kHelp; }

void handleShortcuts(const Events& events, Session& session, Window& window) {
  if (events.droppedFile) session.openFile(*events.droppedFile);
  if (!ImGui::GetIO().WantTextInput) {
    for (const char32_t letter : events.typed) handleLetter(letter, session);
  }
  for (const auto [key, withControl] : events.keys) {
    // Key codes are places on a US keyboard; the name is the letter on the user's.
    const char* name = withControl ? glfwGetKeyName(key, 0) : nullptr;
    const std::string_view command = name != nullptr ? name : "";
    if (key == GLFW_KEY_F12) session.saveScreenshot();
    if (key == GLFW_KEY_ESCAPE && !ImGui::GetIO().WantTextInput) session.select(std::nullopt);
    if (command == "s") session.saveDocument();
    if (command == "e") session.exportModel();
    if (command == "q") window.close();
  }
}

}  // namespace ashlar
