#pragma once

#include <glm/geometric.hpp>
#include <spawn.h>
#include <stb_image.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/debug/draw_list.h"
#include "core/io/png.h"
#include "tests/support.h"

namespace ashlar {

/// Starts a shell command in the folder, and returns its process id.
inline pid_t start(const Scratch& folder, std::string_view command) {
  std::string shell = "sh";
  std::string flag = "-c";
  std::string script = fmt::format("cd '{}' && {}", folder.path().string(), command);
  const std::array<char*, 4> arguments{shell.data(), flag.data(), script.data(), nullptr};
  pid_t process = 0;
  if (posix_spawnp(&process, "sh", nullptr, nullptr, arguments.data(), environ) != 0)
    throw std::runtime_error("cannot start a shell");
  return process;
}

/// The exit status, or -1 for a crash.
inline int finish(pid_t process) {
  int status = 0;
  waitpid(process, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

struct Outcome {
  int status;
  std::string output;
  std::string errors;
};

/// Runs the real program, by default with no display.
inline Outcome runProgram(const Scratch& folder, std::string_view arguments,
                          std::string_view environment = "-u DISPLAY -u WAYLAND_DISPLAY") {
  const Scratch logs;
  const int status = finish(start(folder, fmt::format("exec >'{0}/out' 2>'{0}/err'; env {1} '{2}' {3}",
                                                      logs.path().string(), environment, ASHLAR_PROGRAM, arguments)));
  return {status, readFile(logs / "out"), readFile(logs / "err")};
}

inline Image readImage(const std::filesystem::path& path) {
  Image image;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load(path.c_str(), &image.width, &image.height, nullptr, Image::kChannels), stbi_image_free);
  if (!pixels) throw std::runtime_error("cannot read " + path.string());
  std::copy_n(pixels.get(), image.width * image.height * Image::kChannels, std::back_inserter(image.pixels));
  return image;
}

/// The share of pixels that have about this colour's hue, whatever their shading.
inline double shareOf(const Image& image, Colour colour) {
  const auto tint = [](glm::vec3 rgb) { return rgb - ((rgb.x + rgb.y + rgb.z) / 3); };
  const glm::vec3 wanted = glm::normalize(tint({colour.red, colour.green, colour.blue}));
  int count = 0;
  for (std::size_t i = 0; i < image.pixels.size(); i += Image::kChannels) {
    const glm::vec3 seen = tint({image.pixels[i], image.pixels[i + 1], image.pixels[i + 2]});
    if (glm::length(seen) > 40 && glm::dot(glm::normalize(seen), wanted) > 0.98F) ++count;
  }
  return static_cast<double>(count) / (image.width * image.height);
}

}  // namespace ashlar
