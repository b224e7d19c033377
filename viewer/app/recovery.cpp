#include "viewer/app/recovery.h"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <sys/file.h>

#include <random>

#include "core/base/error.h"
#include "core/io/files.h"
#include "viewer/app/config.h"

namespace ashlar {

namespace fs = std::filesystem;

bool Recovery::lock(const fs::path& folder) {
  folder_ = folder;
  lock_ = Descriptor(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  return flock(lock_.number(), LOCK_EX | LOCK_NB) == 0;
}

void Recovery::describe() {
  std::error_code ignored;
  const std::time_t edited = std::chrono::system_clock::to_time_t(std::chrono::time_point_cast<std::chrono::seconds>(
      std::chrono::file_clock::to_sys(fs::last_write_time(settingsPath(), ignored))));
  const fs::path file = belongsTo();
  std::tm local{};
  localtime_r(&edited, &local);
  description_ = fmt::format("{}, last edited {:%F at %R}", file.empty() ? "Untitled" : file.string(), local);
}

std::vector<Recovery> Recovery::orphans() {
  std::vector<Recovery> found;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(configFolder() / "unsaved", ignored)) {
    Recovery recovery;
    const bool isWhole =
        fs::exists(entry.path() / "settings.json", ignored) && fs::exists(entry.path() / "file", ignored);
    if (!isWhole || !recovery.lock(entry.path())) continue;
    recovery.describe();
    found.push_back(std::move(recovery));
  }
  std::ranges::sort(found, std::greater(),
                    [&](const Recovery& one) { return fs::last_write_time(one.settingsPath(), ignored); });
  return found;
}

void Recovery::keep(std::string_view settingsText, const fs::path& file) {
  if (folder_.empty()) {
    const fs::path folder = configFolder() / "unsaved" / fmt::format("{:08x}", std::random_device()());
    createFolder(folder);
    lock(folder);
    writeText(folder_ / "file", file.string());
  }
  writeText(settingsPath(), settingsText);
}

void Recovery::discard() {
  std::error_code ignored;
  if (!folder_.empty()) fs::remove_all(folder_, ignored);
  *this = {};
}

fs::path Recovery::belongsTo() const { return readFile(folder_ / "file"); }

}  // namespace ashlar
