#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <thread>

#include "viewer/app/descriptor.h"

namespace ashlar {

/// Notices when other programs save files. It sleeps in the kernel until then.
class FileWatcher {
 public:
  /// `wake` is called on another thread.
  explicit FileWatcher(std::function<void()> wake);

  /// From what the file holds now.
  void watch(const std::filesystem::path& path);
  void forget(const std::filesystem::path& path);
  void forgetAll();

  /// The watched files whose contents have changed since the last call.
  std::vector<std::filesystem::path> takeChanged();

 private:
  struct Watched {
    int folder;
    std::string contents;
  };

  /// Reads what the kernel has to say, and returns whether it names a watched file.
  bool readEvents();

  Descriptor events_;
  Descriptor stop_;
  std::map<std::filesystem::path, Watched> files_;
  std::mutex namesMutex_;
  std::set<std::string, std::less<>> names_;  // of every file that has been watched
  std::atomic<bool> isDue_ = false;
  std::jthread thread_;  // last, so that it ends before the rest goes
};

}  // namespace ashlar
