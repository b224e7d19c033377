#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <string>

namespace ashlar {

inline constexpr std::size_t kLargestInput = std::size_t{128} << 20U;

/// Opens a file to read. Throws InputError with the system's reason.
std::ifstream openInput(const std::filesystem::path& path);

/// What is left in the stream. Throws InputError past kLargestInput.
std::string readAll(std::istream& input);

inline std::string readFile(const std::filesystem::path& path) {
  std::ifstream input = openInput(path);
  return readAll(input);
}

/// Writes beside the file and renames, so that a failure leaves what was there. A link is followed, an existing file
/// keeps its permissions, and a device or pipe is written directly. Throws InputError naming the path.
void writeFile(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write);

/// Throws InputError with the system's reason for the write that has just failed on this thread.
[[noreturn]] void failToWrite();

/// Whatever its case. `extension` is in lower case, with its dot.
bool hasExtension(const std::filesystem::path& path, std::string_view extension);

inline void writeText(const std::filesystem::path& path, std::string_view text) {
  writeFile(path, [&](std::ostream& output) { output << text; });
}

/// With its parents, unless it is there. Throws InputError naming the path.
void createFolder(const std::filesystem::path& path);

/// The first of "STEM-001.EXT", "STEM-002.EXT" and so on that does not exist.
std::filesystem::path unusedPath(std::string_view stem, std::string_view extension);

}  // namespace ashlar
