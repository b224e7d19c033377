#include "viewer/app/shortcuts.h"

#include <GLFW/glfw3.h>
#include <imgui.h>

#include "viewer/app/exporting.h"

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
    {"Ctrl+Z, Y", "Undo, redo"},
    {"Ctrl+N, O, S", "New, open, save"},
    {"Ctrl+Shift+S", "Save as"},
    {"Ctrl+E", "Export a model"},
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
  if (letter == U'p') saveScreenshot(session);
}

void handleCommand(std::string_view letter, bool withShift, Session& session) {
  if (letter == "n") session.filing.startNew();
  if (letter == "o") session.filing.askToOpen();
  if (letter == "s") withShift ? session.filing.saveAs() : session.filing.save();
  if (letter == "e") askToExportModel(session);
  if (letter == "q") session.filing.quit();
  // A text field has an undo of its own.
  if (ImGui::GetIO().WantTextInput) return;
  if (letter == "z" || letter == "y") session.stepHistory(letter == "z" && !withShift ? -1 : 1);
}

}  // namespace

std::span<const Shortcut> shortcutHelp() { return kHelp; }

void handleShortcuts(const Events& events, Session& session) {
  Filing& filing = session.filing;
  session.isEscaping = std::ranges::count(events.keys, GLFW_KEY_ESCAPE, &KeyPress::key) > 0;
  if (events.isCloseAsked) {
    filing.request.reset();
    filing.quit();
  }
  if (filing.request || filing.awaitingDiscard || !filing.orphans.empty()) {
    if (!session.isEscaping) return;
    filing.request.reset();
    filing.awaitingDiscard = {};
    filing.orphans.clear();
    return;
  }
  if (events.droppedFile) filing.open(*events.droppedFile);
  if (!ImGui::GetIO().WantTextInput) {
    for (const char32_t letter : events.typed) handleLetter(letter, session);
  }
  for (const auto [key, withControl, withShift] : events.keys) {
    // Key codes are places on a US keyboard; the name is the letter on the user's.
    if (const char* name = withControl ? glfwGetKeyName(key, 0) : nullptr) handleCommand(name, withShift, session);
    if (key == GLFW_KEY_F12) saveScreenshot(session);
  }
  const bool isElsewhere = ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  if (session.isEscaping && !isElsewhere) session.clearSelection();
}

}  // namespace ashlar
