cmake_minimum_required(VERSION 3.25)
project(Walk LANGUAGES CXX)

set(EARSHOT_GIT_URL "" CACHE STRING "Build Earshot from this repository instead of finding an installed one")
if(EARSHOT_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(Earshot GIT_REPOSITORY "${EARSHOT_GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(Earshot)
else()
  find_package(Earshot 0.1 REQUIRED)
endif()

add_executable(walk walk.cpp)
target_link_libraries(walk PRIVATE earshot::formats earshot::runtime)
