#pragma once

#include <map>

#include "core/inspect/examples.h"
#include "core/io/document.h"
#include "viewer/app/file_watcher.h"
#include "viewer/app/recovery.h"

namespace ashlar {

class Session;

/// A question for the file dialog.
struct FileRequest {
  std::string title;
  std::string extension;  ///< of what is to be written; empty to open
  std::filesystem::path suggested;
  std::function<void(const std::filesystem::path&)> answer;
};

/// Ties the session's document to files: opening, saving, reloading and recovering. Nothing here discards unsaved work
/// without asking.
class Filing {
 public:
  Filing(Session& session, std::function<void()> wake);

  /// For the document that the session began with.
  void adopt(const std::filesystem::path& opened);
  /// For a file whose archetype the document now holds.
  void watchArchetype(const std::filesystem::path& path);

  void startNew();
  void askToOpen();
  /// An archetype joins the building in hand; anything else replaces it.
  void open(const std::filesystem::path& path);
  void openExample(const Example& example);
  void save(const std::function<void()>& then = {});
  void saveAs(const std::function<void()>& then = {});
  void saveArchetypeAs();
  void quit();

  /// Answers to the question whether to save first.
  void saveAndGoOn();
  void discardAndGoOn();
  /// Answers to the offer of the first orphan.
  void recover();
  void discardOrphan();

  void noteEdit();
  /// Returns whether there were any.
  bool reloadChangedFiles();

  [[nodiscard]] bool isModified() const { return isModified_; }
  [[nodiscard]] bool hasQuit() const { return hasQuit_; }
  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  /// The document's name, with a star if it is modified.
  [[nodiscard]] std::string title() const;
  /// A name beside the document for something made from it.
  [[nodiscard]] std::filesystem::path sibling(std::string_view ending) const;

  std::optional<FileRequest> request;
  std::function<void()> awaitingDiscard;  ///< what would lose the unsaved work
  std::vector<Recovery> orphans;

 private:
  /// An archetype as its file last had it.
  struct Filed {
    std::string name;
    std::string source;
  };

  void reloadSettings();
  void reloadArchetype(const std::filesystem::path& path);
  void unlessUnsaved(std::function<void()> action);
  void replace(Document document, MeshDamage damage, const std::filesystem::path& opened);
  /// A file that the document came from keeps its comments.
  void write(const std::filesystem::path& path, std::string_view text) const;
  void markSaved(const std::filesystem::path& path);

  Session& session_;
  std::filesystem::path file_;  // empty unless the document is a settings file
  std::string name_;
  std::string savedText_;
  bool isModified_ = false;
  bool isChangedOutside_ = false;  // and not reloaded
  bool hasQuit_ = false;
  std::map<std::filesystem::path, Filed> archetypeFiles_;
  Recovery recovery_;
  FileWatcher watcher_;
};

}  // namespace ashlar
