#pragma once

// Characters of the Font Awesome 4 font.

namespace earshot::icons {

inline constexpr const char* kNew = "\uf016";
inline constexpr const char* kOpen = "\uf115";
inline constexpr const char* kFolder = "\uf07b";
inline constexpr const char* kSave = "\uf0c7";
inline constexpr const char* kExport = "\uf045";
inline constexpr const char* kClose = "\uf00d";
inline constexpr const char* kHome = "\uf015";
inline constexpr const char* kSettings = "\uf013";
inline constexpr const char* kUndo = "\uf0e2";
inline constexpr const char* kRedo = "\uf01e";
inline constexpr const char* kCut = "\uf0c4";
inline constexpr const char* kCopy = "\uf0c5";
inline constexpr const char* kPaste = "\uf0ea";
inline constexpr const char* kDuplicate = "\uf24d";
inline constexpr const char* kDelete = "\uf014";
inline constexpr const char* kFlipX = "\uf07e";
inline constexpr const char* kFlipY = "\uf07d";
inline constexpr const char* kSelect = "\uf245";
inline constexpr const char* kWand = "\uf0d0";
inline constexpr const char* kBrush = "\uf1fc";
inline constexpr const char* kEraser = "\uf12d";
inline constexpr const char* kLine = "\uf068";
inline constexpr const char* kRectangle = "\uf096";
inline constexpr const char* kEllipse = "\uf1db";
inline constexpr const char* kRoom = "\uf247";
inline constexpr const char* kFill = "\uf043";
inline constexpr const char* kReplace = "\uf0ec";
inline constexpr const char* kDoor = "\uf090";
inline constexpr const char* kThing = "\uf183";
inline constexpr const char* kSecret = "\uf21b";
inline constexpr const char* kIntel = "\uf0f6";
inline constexpr const char* kNote = "\uf24a";
inline constexpr const char* kExit = "\uf11e";
inline constexpr const char* kPicker = "\uf1fb";
inline constexpr const char* kMeasure = "\uf065";
inline constexpr const char* kStamp = "\uf12e";
inline constexpr const char* kPaths = "\uf018";
inline constexpr const char* kNoise = "\uf028";
inline constexpr const char* kSight = "\uf06e";
inline constexpr const char* kHidden = "\uf070";
inline constexpr const char* kProgression = "\uf084";
inline constexpr const char* kPin = "\uf276";
inline constexpr const char* kPlay = "\uf04b";
inline constexpr const char* kPause = "\uf04c";
inline constexpr const char* kStop = "\uf04d";
inline constexpr const char* kRestart = "\uf021";
inline constexpr const char* kFit = "\uf0b2";
inline constexpr const char* kZoomIn = "\uf00e";
inline constexpr const char* kZoomOut = "\uf010";
inline constexpr const char* kSearch = "\uf002";
inline constexpr const char* kCamera = "\uf03d";
inline constexpr const char* kCrop = "\uf125";
inline constexpr const char* kHelp = "\uf059";
inline constexpr const char* kCommands = "\uf120";
inline constexpr const char* kError = "\uf057";
inline constexpr const char* kWarning = "\uf071";
inline constexpr const char* kGood = "\uf058";
inline constexpr const char* kInfo = "\uf05a";
inline constexpr const char* kFix = "\uf0ad";
inline constexpr const char* kMuted = "\uf1f7";
inline constexpr const char* kBell = "\uf0a2";
inline constexpr const char* kLocked = "\uf023";
inline constexpr const char* kUnlocked = "\uf13e";
inline constexpr const char* kUp = "\uf148";
inline constexpr const char* kAdd = "\uf067";
inline constexpr const char* kRecover = "\uf1cd";
inline constexpr const char* kExpanded = "\uf0d7";
inline constexpr const char* kCollapsed = "\uf0da";
inline constexpr const char* kLevel = "\uf278";
inline constexpr const char* kDot = "\uf111";

}  // namespace earshot::icons
