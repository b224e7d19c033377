#include "core/io/files.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <random>

#include "core/base/error.h"

namespace ashlar {
namespace {

namespace fs = std::filesystem;

std::string lastSystemError() { return std::generic_category().message(errno); }

void writeStream(const fs::path& path, const std::function<void(std::ostream&)>& write) {
  std::ofstream output(path, std::ios::binary);
  if (output) write(output);
  if (output) output.close();
  if (!output) failToWrite();
}

void replaceFile(const fs::path& target, const std::function<void(std::ostream&)>& write) {
  const bool exists = fs::exists(target);
  // Renaming would get round a read-only flag.
  if (exists && !std::ofstream(target, std::ios::app))
    throw InputError("cannot write: {}; choose another name", lastSystemError());
  const fs::path draft = target.parent_path() / fmt::format(".ashlar-{:08x}.tmp", std::random_device()());
  try {
    writeStream(draft, write);
    if (exists) fs::permissions(draft, fs::status(target).permissions());
    fs::rename(draft, target);
  } catch (...) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw;
  }
}

}  // namespace

std::ifstream openInput(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) throw InputError("this is a folder; name a file");
  std::ifstream input(path, std::ios::binary);
  if (!input) throw InputError("cannot read: {}; check the name", lastSystemError());
  return input;
}

std::string readAll(std::istream& input) {
  std::string bytes;
  std::array<char, std::size_t{1} << 16U> block{};
  while (input.read(block.data(), block.size()).gcount() > 0) {
    bytes.append(block.data(), static_cast<std::size_t>(input.gcount()));
    if (bytes.size() > kLargestInput) throw InputError("the file is over the limit of {} MiB", kLargestInput >> 20U);
  }
  if (input.bad()) throw InputError("cannot read: {}", lastSystemError());
  return bytes;
}

void writeFile(const fs::path& path, const std::function<void(std::ostream&)>& write) {
  withPlace(path.string(), [&] {
    try {
      if (fs::exists(path) && !fs::is_regular_file(path)) {
        writeStream(path, write);
      } else {
        replaceFile(fs::weakly_canonical(path), write);
      }
    } catch (const fs::filesystem_error& error) {
      throw InputError("cannot write: {}; check the name and the folder", error.code().message());
    }
  });
}

void failToWrite() {
  throw InputError("cannot write: {}; check the folder, its permissions and the free space", lastSystemError());
}

bool hasExtension(const fs::path& path, std::string_view extension) {
  return std::ranges::equal(path.extension().string(), extension, {}, [](unsigned char c) { return std::tolower(c); });
}

void createFolder(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) throw InputError("{}: cannot make this folder: {}; check the name", path.string(), error.message());
}

fs::path unusedPath(std::string_view stem, std::string_view extension) {
  for (int number = 1;; ++number) {
    fs::path path = fmt::format("{}-{:03}.{}", stem, number, extension);
    std::error_code ignored;
    if (!fs::exists(path, ignored)) return path;
  }
}

}  // namespace ashlar
