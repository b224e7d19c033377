#include "viewer/app/file_watcher.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>

#include <algorithm>
#include <cstring>

#include "core/base/error.h"
#include "core/io/files.h"

namespace ashlar {
namespace {

namespace fs = std::filesystem;

/// Empty in the moment when an editor has moved the file aside.
std::string contentsOrNothing(const fs::path& path) {
  try {
    return readFile(path);
  } catch (const InputError&) {
    return "";
  }
}

}  // namespace

FileWatcher::FileWatcher(std::function<void()> wake)
    : events_(inotify_init1(IN_CLOEXEC)),
      stop_(eventfd(0, EFD_CLOEXEC)),
      thread_([this, wake = std::move(wake)](const std::stop_token& token) {
        const std::stop_callback onStop(token, [&] { eventfd_write(stop_.number(), 1); });
        std::array<pollfd, 2> sources{{{events_.number(), POLLIN, 0}, {stop_.number(), POLLIN, 0}}};

        while (!token.stop_requested()) {
          if (poll(sources.data(), sources.size(), -1) < 1 || sources[0].revents == 0 || !readEvents()) continue;
          isDue_ = true;
          wake();
        }
      }) {}

bool FileWatcher::readEvents() {
  std::array<char, 4096> bytes{};
  const auto count = static_cast<std::size_t>(std::max<ssize_t>(0, read(events_.number(), bytes.data(), bytes.size())));
  const std::scoped_lock lock(namesMutex_);
  inotify_event event{};
  for (std::size_t at = 0; at < count; at += sizeof event + event.len) {
    std::memcpy(&event, &bytes[at], sizeof event);
    if (event.len > 0 && names_.contains(&bytes[at + sizeof event])) return true;
  }
  return false;
}

void FileWatcher::watch(const fs::path& path) {
  // The folder, since editors save by renaming a new file over the old one.
  std::error_code ignored;
  const fs::path real = fs::weakly_canonical(fs::absolute(path), ignored);
  const fs::path folder = real.parent_path();
  const std::scoped_lock lock(namesMutex_);
  names_.insert(real.filename().string());
  files_[path] = {inotify_add_watch(events_.number(), folder.c_str(), IN_CLOSE_WRITE | IN_MOVED_TO),
                  contentsOrNothing(path)};
}

void FileWatcher::forget(const fs::path& path) {
  const auto gone = files_.extract(path);
  if (gone &&
      std::ranges::none_of(files_, [&](const auto& file) { return file.second.folder == gone.mapped().folder; }))
    inotify_rm_watch(events_.number(), gone.mapped().folder);
}

void FileWatcher::forgetAll() {
  while (!files_.empty()) forget(files_.begin()->first);
}

std::vector<fs::path> FileWatcher::takeChanged() {
  std::vector<fs::path> changed;
  if (!isDue_.exchange(false)) return changed;
  for (auto& [path, watched] : files_) {
    const std::string contents = contentsOrNothing(path);
    if (!contents.empty() && std::exchange(watched.contents, contents) != contents) changed.push_back(path);
  }
  return changed;
}

}  // namespace ashlar
