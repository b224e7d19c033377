#include "core/io/command_text.h"
#include "viewer/app/exporting.h"
#include "viewer/panels/panels.h"
#include "viewer/panels/widgets.h"

namespace ashlar {
namespace {

bool item(Session& session, const char* label, const char* keys = nullptr, bool isEnabled = true) {
  const bool isChosen = ImGui::MenuItem(label, keys, false, isEnabled);
  widgets::name(session, fmt::format("menu:{}", label));
  return isChosen;
}

template <class Items>
void menu(Session& session, const char* label, const Items& drawItems) {
  const bool isOpen = ImGui::BeginMenu(label);
  widgets::name(session, fmt::format("menu:{}", label));
  if (!isOpen) return;
  drawItems(session);
  if (session.isEscaping) ImGui::CloseCurrentPopup();
  ImGui::EndMenu();
}

void drawRecentFiles(Session& session) {
  const std::vector<std::string> files = session.preferences.recentFiles;
  if (files.empty()) widgets::faintText("None yet");
  for (const std::string& file : files) {
    if (widgets::row(file, false, ImGuiSelectableFlags_SpanAllColumns)) session.filing.open(file);
  }
}

void drawFileMenu(Session& session) {
  Filing& filing = session.filing;
  if (item(session, "New", "Ctrl+N")) filing.startNew();
  if (item(session, "Open...", "Ctrl+O")) filing.askToOpen();
  menu(session, "Open recent", drawRecentFiles);
  ImGui::Separator();
  if (item(session, "Save", "Ctrl+S")) filing.save();
  if (item(session, "Save as...", "Ctrl+Shift+S")) filing.saveAs();
  if (item(session, "Save the archetype as...", nullptr, session.workspace.isEditable())) filing.saveArchetypeAs();
  ImGui::Separator();
  if (item(session, "Export a model...", "Ctrl+E")) askToExportModel(session);
  if (item(session, "Export a picture...")) askToExportPicture(session);
  if (item(session, "Screenshot", "P")) saveScreenshot(session);
  ImGui::Separator();
  if (item(session, "Quit", "Ctrl+Q")) filing.quit();
}

void drawEditMenu(Session& session) {
  if (item(session, "Undo", "Ctrl+Z", session.canStepHistory(-1))) session.stepHistory(-1);
  if (item(session, "Redo", "Ctrl+Y", session.canStepHistory(1))) session.stepHistory(1);
  ImGui::Separator();
  if (item(session, "Copy as command line", nullptr, session.workspace.isEditable())) {
    ImGui::SetClipboardText(("ashlar" + setOptions(session.workspace.settings())).c_str());
    session.notice = {"Copied a command that opens this building"};
  }
}

}  // namespace

float drawMenuBar(Session& session) {
  if (!ImGui::BeginMainMenuBar()) return 0;
  menu(session, "File", drawFileMenu);
  menu(session, "Edit", drawEditMenu);
  menu(session, "Help", [](Session& own) {
    if (item(own, "Shortcuts, and broken examples")) own.preferences.layout.tab = "Help";
  });
  const std::string title = session.filing.title();
  ImGui::SetCursorPosX((ImGui::GetWindowWidth() - ImGui::CalcTextSize(title.c_str()).x) / 2);
  widgets::text(title, session.filing.isModified() ? theme::kCaution : theme::kFaint);
  const float height = ImGui::GetWindowHeight();
  ImGui::EndMainMenuBar();
  return height;
}

}  // namespace ashlar
