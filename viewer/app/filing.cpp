#include "viewer/app/filing.h"

#include "core/archetype/library.h"
#include "core/archetype/rule_book.h"
#include "core/io/comments.h"
#include "core/io/files.h"
#include "core/io/settings_json.h"
#include "viewer/app/session.h"

namespace ashlar {

namespace fs = std::filesystem;

namespace {

/// The settings in a file, or nothing if it has gone or been damaged.
std::optional<Document> settingsLeftIn(const fs::path& path) {
  try {
    if (formatOfFile(path) == kSettingsFormat) return openDocument(path);
    return std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

Settings reread(const fs::path& path, const Settings& base) {
  Document read = openDocument(path, base);
  if (std::holds_alternative<Plan>(read)) throw InputError("{} now holds a plan; open it to see it", path.string());
  return std::get<Settings>(std::move(read));
}

[[noreturn]] void keepUnsavedWork(const fs::path& path) {
  throw InputError("{} was changed by another program; your unsaved work is kept, so open it to see that change",
                   path.string());
}

}  // namespace

Filing::Filing(Session& session, std::function<void()> wake)
    : orphans(Recovery::orphans()), session_(session), watcher_(std::move(wake)) {}

std::string Filing::title() const { return (name_.empty() ? "Untitled" : name_) + (isModified_ ? " *" : ""); }

fs::path Filing::sibling(std::string_view ending) const {
  return file_.parent_path() / ((file_.empty() ? "building" : file_.stem().string()) + std::string(ending));
}

void Filing::adopt(const fs::path& opened) {
  const std::optional<std::string> format = opened.empty() ? std::nullopt : formatOfFile(opened);
  if (format == kArchetypeFormat) watchArchetype(opened);
  file_ = format == kSettingsFormat ? fs::absolute(opened) : fs::path();
  name_ = opened.filename().string();
  isChangedOutside_ = false;
  if (!opened.empty()) session_.preferences.noteRecent(opened);
  if (!file_.empty()) watcher_.watch(file_);
  // Options on the command line may have changed what the file holds.
  savedText_ = file_.empty() ? settingsText(session_.workspace.settings()) : documentText(openDocument(file_));
  noteEdit();
}

void Filing::watchArchetype(const fs::path& path) {
  if (formatOfFile(path) != kArchetypeFormat) return;
  const auto& held = session_.workspace.settings().archetypes;
  const auto found = held.find(reread(path, session_.workspace.settings()).buildingArchetype);
  if (found == held.end()) return;
  archetypeFiles_[path] = {found->first, found->second->source};
  watcher_.watch(path);
}

void Filing::noteEdit() {
  const std::string text = settingsText(session_.workspace.settings());
  isModified_ = session_.workspace.isEditable() && text != savedText_;
  isModified_ ? recovery_.keep(text, file_) : recovery_.discard();
}

void Filing::unlessUnsaved(std::function<void()> action) {
  isModified_ ? void(awaitingDiscard = std::move(action)) : session_.attempt(action);
}

void Filing::saveAndGoOn() { save(std::exchange(awaitingDiscard, {})); }

void Filing::discardAndGoOn() { session_.attempt(std::exchange(awaitingDiscard, {})); }

void Filing::replace(Document document, MeshDamage damage, const fs::path& opened) {
  session_.begin(std::move(document), damage);
  watcher_.forgetAll();
  archetypeFiles_.clear();
  adopt(opened);
}

void Filing::startNew() {
  unlessUnsaved([this] { replace(Settings{}, nullptr, {}); });
}

void Filing::askToOpen() {
  request = {"Open", "", file_.parent_path() / "", [this](const fs::path& path) { open(path); }};
}

void Filing::open(const fs::path& path) {
  session_.attempt([&] {
    if (formatOfFile(path) == kArchetypeFormat) {
      if (!session_.workspace.isEditable())
        throw InputError(
            "{} is an archetype, and a plan is shown as it stands; first generate afresh, in the Settings tab",
            path.string());
      session_.edit(reread(path, session_.workspace.settings()));
      watchArchetype(path);
      return;
    }
    // Read now, so that a bad file asks no question, and again after the answer, which may be to save to it.
    openDocument(path);
    unlessUnsaved([=, this] {
      replace(openDocument(path), nullptr, path);
      if (const auto staging = stagingIn(path, session_.workspace.plan())) session_.restage(*staging);
      session_.notice = {"Opened " + path.string()};
    });
  });
}

void Filing::openExample(const Example& example) {
  unlessUnsaved([this, &example] {
    replace(example.plan(), example.damageMesh, {});
    name_ = example.name;
    session_.showExample(example);
  });
}

void Filing::write(const fs::path& path, std::string_view text) const {
  const auto isThis = [&](const fs::path& other) {
    std::error_code ignored;
    return fs::equivalent(path, other, ignored);
  };
  const bool isOwn =
      isThis(file_) || std::ranges::any_of(archetypeFiles_, isThis, &std::pair<const fs::path, Filed>::first);
  writeText(path, withCommentsOf(isOwn ? readFile(path) : "", text));
}

void Filing::markSaved(const fs::path& path) {
  watcher_.forget(file_);
  adopt(path);
  session_.notice = {"Saved " + fs::absolute(path).string()};
}

void Filing::save(const std::function<void()>& then) {
  // Neither another program's change, nor settings from which undo has gone back to a plan, is replaced unasked.
  if (file_.empty() || isChangedOutside_ || !session_.workspace.isEditable()) {
    saveAs(then);
    return;
  }
  session_.attempt([&] {
    write(file_, documentText(session_.workspace.document()));
    markSaved(fs::path(file_));
    if (then) then();
  });
}

void Filing::saveAs(const std::function<void()>& then) {
  request = {"Save as", ".json", sibling(".json"), [this, then](const fs::path& path) {
               write(path, documentText(session_.workspace.document()));
               markSaved(path);
               if (then) then();
             }};
}

void Filing::saveArchetypeAs() {
  const fs::path suggested = file_.parent_path() / (RuleBook(session_.workspace.settings()).name() + ".json");
  request = {"Save the archetype as", ".json", suggested, [this](const fs::path& path) {
               Settings settings = session_.workspace.settings();
               RuleBook book(settings);
               book.rename(path.stem().string());
               settings = book.appliedTo(std::move(settings));
               write(path, book.fileText());
               session_.edit(std::move(settings));
               watchArchetype(path);
               session_.notice = {"Saved " + fs::absolute(path).string() + "; edits to that file will show here"};
             }};
}

void Filing::quit() {
  if (session_.output.isBusy()) {
    session_.notice = {session_.output.name() + " is still being written; wait for it, or cancel it", true};
    return;
  }
  unlessUnsaved([this] {
    recovery_.discard();
    hasQuit_ = true;
  });
}

void Filing::recover() {
  Recovery orphan = std::move(orphans.front());
  orphans.clear();
  session_.attempt([&] {
    Settings work = std::get<Settings>(openDocument(orphan.settingsPath()));
    const fs::path home = orphan.belongsTo();
    const std::optional<Document> saved = settingsLeftIn(home);
    replace(saved.value_or(Settings{}), nullptr, saved ? home : fs::path());
    session_.edit(std::move(work));
    orphan.discard();
  });
}

void Filing::discardOrphan() {
  orphans.front().discard();
  orphans.erase(orphans.begin());
}

void Filing::reloadSettings() {
  isChangedOutside_ = true;
  Settings settings = reread(file_, {});
  savedText_ = settingsText(settings);
  if (isModified_) {
    noteEdit();
    keepUnsavedWork(file_);
  }
  session_.edit(std::move(settings));
  isChangedOutside_ = false;
}

void Filing::reloadArchetype(const fs::path& path) {
  const Settings& before = session_.workspace.settings();
  Filed& filed = archetypeFiles_[path];
  const auto held = before.archetypes.find(filed.name);
  if (held != before.archetypes.end() && held->second->source != filed.source) keepUnsavedWork(path);
  Settings settings = reread(path, before);
  const Filed now{settings.buildingArchetype, archetypeOf(settings).source};
  // It may be only the parent of the one in use.
  if (before.buildingArchetype != filed.name) settings.buildingArchetype = before.buildingArchetype;
  session_.edit(std::move(settings));
  filed = now;
}

bool Filing::reloadChangedFiles() {
  const std::vector<fs::path> changed = watcher_.takeChanged();
  for (const fs::path& path : changed) {
    session_.attempt([&] {
      path == file_ ? reloadSettings() : reloadArchetype(path);
      session_.notice = {"Reloaded " + path.string() + "; undo brings back what was here"};
    });
  }
  return !changed.empty();
}

}  // namespace ashlar
