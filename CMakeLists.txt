cmake_minimum_required(VERSION 3.25)
project(Ashlar VERSION 0.1.0 DESCRIPTION "Procedural buildings that show why they look as they do" LANGUAGES C CXX)

option(ASHLAR_VIEWER "Build the ashlar program, which needs OpenGL" ${PROJECT_IS_TOP_LEVEL})
option(ASHLAR_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(GNUInstallDirs)
include(third_party/dependencies.cmake)
include(third_party/embed.cmake)

function(ashlar_target_options target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wno-missing-field-initializers # members have defaults, and rows leave out what they do not use
    -ffp-contract=off               # the same plan from every compiler and processor
    -fno-math-errno -fno-trapping-math) # these change no result, and let loops with a sqrt or a choice be vectorised
endfunction()

function(ashlar_precompile target)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <cmath> <filesystem> <functional> <map> <memory> <optional> <ranges> <span> <string> <unordered_map>
    <variant> <vector> <fmt/core.h> <glm/glm.hpp> ${ARGN})
endfunction()

add_subdirectory(core)
if(ASHLAR_VIEWER)
  add_subdirectory(viewer)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(third_party/install.cmake)
endif()
if(ASHLAR_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
