#include "viewer/panels/dialogs.h"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "core/io/files.h"
#include "viewer/panels/widgets.h"

namespace ashlar {
namespace {

namespace fs = std::filesystem;

constexpr float kWidth = 520;

/// Shows a modal for as long as `isWanted`. `body` is told whether it has just opened.
template <class Body>
void modal(const char* id, bool isWanted, const Body& body) {
  const bool isNew = isWanted && !ImGui::IsPopupOpen(id);
  if (isNew) ImGui::OpenPopup(id);
  const ImVec2 whole = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({whole.x / 2, whole.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({scaled(kWidth), 0});
  if (!ImGui::BeginPopupModal(id, nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize)) return;
  isWanted ? body(isNew) : ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

void drawUnsavedPrompt(Session& session) {
  Filing& filing = session.filing;
  widgets::heading("Save your changes first?");
  widgets::faintText("Those that are not saved will be lost.");
  const float width = ImGui::GetContentRegionAvail().x;
  if (widgets::gridButton(session, "Save", 0, 3, width)) filing.saveAndGoOn();
  if (widgets::gridButton(session, "Discard", 1, 3, width)) filing.discardAndGoOn();
  if (widgets::gridButton(session, "Cancel", 2, 3, width)) filing.awaitingDiscard = {};
}

void drawRecoveryOffer(Session& session) {
  Filing& filing = session.filing;
  widgets::heading("Ashlar closed with unsaved work");
  widgets::wrapped(filing.orphans.front().description(), theme::kPaper);
  widgets::wrapped("A copy was kept. If you leave it for later, it is offered again at the next start.", theme::kFaint);
  const float width = ImGui::GetContentRegionAvail().x;
  if (widgets::gridButton(session, "Recover", 0, 3, width)) filing.recover();
  if (widgets::gridButton(session, "Later", 1, 3, width)) filing.orphans.clear();
  if (widgets::gridButton(session, "Delete it", 2, 3, width)) filing.discardOrphan();
}

void drawPictureOptions(Session& session) {
  ImGui::SetNextItemWidth(scaled(160));
  ImGui::InputInt2("pixels", &session.pictureSize.x);
  if (!ImGui::IsItemActive()) session.pictureSize = glm::clamp(session.pictureSize, kSmallestSide, kLargestSide);
  ImGui::SameLine(0, scaled(24));
  ImGui::Checkbox("Transparent background", &session.isPictureTransparent);
}

void drawModelOptions(Session& session, std::string& extension) {
  ExportOptions& options = session.modelOptions;
  const float width = scaled(160);
  extension = widgets::choose(session, "Format", extension, nameList(".glb", ".obj"), width).value_or(extension);
  widgets::chooseAmong(session, "Level of detail", options.lod, width);
  if (extension == ".obj") {
    options.layout = Layout::Merged;
    options.engine = Engine::None;
    return;
  }
  widgets::chooseAmong(session, "Layout", options.layout, width);
  widgets::tooltip("Layout",
                   "Merged carries the weathering. Shared is far smaller. Instanced is smallest, but Godot and Unreal "
                   "do not read it.");
  widgets::chooseAmong(session, "Collision boxes for", options.engine, width);
}

}  // namespace

void Dialogs::list(const fs::path& folder, std::string_view extension) {
  std::error_code ignored;
  folder_ = fs::weakly_canonical(fs::absolute(folder / "."), ignored);
  entries_ = {{"..", true}};
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_, ignored)) {
    const std::string name = entry.path().filename().string();
    const std::string own = entry.path().extension().string();
    const bool suits =
        extension.empty() ? findName(nameList(".json", ".png", ".glb"), own).has_value() : own == extension;
    if (!name.starts_with('.') && (suits || entry.is_directory(ignored)))
      entries_.push_back({name, entry.is_directory(ignored)});
  }
  std::ranges::sort(entries_, {}, [](const Entry& entry) { return std::pair(!entry.isFolder, entry.name); });
}

bool Dialogs::drawEntries(Session& session, std::string_view extension) {
  std::optional<Entry> clicked;
  ImGui::BeginChild("entries", {0, std::min(scaled(260), ImGui::GetIO().DisplaySize.y / 2)}, true);
  widgets::longList(entries_.size(), std::nullopt, [&](std::size_t row) {
    const Entry& entry = entries_[row];
    if (widgets::row(entry.name + (entry.isFolder ? "/" : ""), entry.name == name_,
                     ImGuiSelectableFlags_DontClosePopups))
      clicked = entry;
    widgets::name(session, "file:" + entry.name);
  });
  ImGui::EndChild();
  if (!clicked) return false;
  if (clicked->isFolder) list(folder_ / clicked->name, extension);
  return !clicked->isFolder && std::exchange(name_, clicked->name) == clicked->name && extension.empty();
}

void Dialogs::accept(Session& session, const FileRequest& request) {
  const char* home = std::getenv("HOME");
  fs::path path = name_.starts_with("~/") && home != nullptr ? fs::path(home) / name_.substr(2) : folder_ / name_;
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) {
    list(path, request.extension);
    name_ = request.suggested.filename().string();
    return;
  }
  if (!request.extension.empty() && !hasExtension(path, request.extension)) path += request.extension;
  if (!request.extension.empty() && fs::exists(path, ignored) && std::exchange(toReplace_, path) != path) return;
  session.filing.request.reset();
  session.attempt([&] { request.answer(path); });
}

void Dialogs::drawFileDialog(Session& session, bool isNew) {
  const FileRequest request = session.filing.request.value_or(FileRequest{});
  if (isNew) {
    const fs::path folder = request.suggested.has_parent_path() ? request.suggested.parent_path() : folder_;
    list(folder, request.extension);
    name_ = request.suggested.filename().string();
    toReplace_.reset();
  }
  widgets::heading(request.title);
  widgets::wrapped(folder_.string(), theme::kFaint);
  bool isAccepted = drawEntries(session, request.extension);
  ImGui::SetNextItemWidth(-1);
  if (isNew) ImGui::SetKeyboardFocusHere();
  const std::string before = name_;
  isAccepted |= ImGui::InputTextWithHint("##name", "A name or a path", &name_,
                                         ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  widgets::name(session, "file-name");
  if (name_ != before) toReplace_.reset();
  if (request.extension == ".png") drawPictureOptions(session);
  if (session.filing.request && (request.extension == ".glb" || request.extension == ".obj")) {
    std::string& extension = session.filing.request->extension;
    drawModelOptions(session, extension);
    if (extension != request.extension) name_ = fs::path(name_).replace_extension(extension).string();
  }
  if (toReplace_) widgets::wrapped(toReplace_->filename().string() + " is already there.", theme::kCaution);
  const float width = ImGui::GetContentRegionAvail().x;
  const char* verb = request.extension.empty() ? "Open" : "Save";
  isAccepted |= widgets::gridButton(session, toReplace_ ? "Replace it" : verb, 0, 2, width);
  if (widgets::gridButton(session, "Cancel", 1, 2, width)) session.filing.request.reset();
  if (isAccepted && !name_.empty()) accept(session, request);
}

void Dialogs::draw(Session& session) {
  const Filing& filing = session.filing;
  modal("recover", !filing.orphans.empty(), [&](bool /*isNew*/) { drawRecoveryOffer(session); });
  modal("unsaved", static_cast<bool>(filing.awaitingDiscard), [&](bool /*isNew*/) { drawUnsavedPrompt(session); });
  modal("file", filing.request.has_value(), [&](bool isNew) { drawFileDialog(session, isNew); });
}

}  // namespace ashlar
