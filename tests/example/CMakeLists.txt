# An outside project that uses the library, either installed or fetched from ASHLAR_GIT.
cmake_minimum_required(VERSION 3.25)
project(Example LANGUAGES CXX)

if(ASHLAR_GIT)
  include(FetchContent)
  FetchContent_Declare(Ashlar GIT_REPOSITORY ${ASHLAR_GIT} GIT_TAG ${ASHLAR_TAG})
  FetchContent_MakeAvailable(Ashlar)
else()
  find_package(Ashlar 0.1 REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE ashlar::core)
