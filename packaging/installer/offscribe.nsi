; The installer. building/packing.py includes this after defining the version, the paths and the lists of files.
; Its options and exit statuses are in docs/windows.md.

; NSIS for Windows comes with 32-bit stubs only. Debian's has 64-bit ones too, which a 64-bit Wine needs.
!ifndef TARGET
  !if /FileExists "${NSISDIR}/Stubs/lzma-amd64-unicode"
    !define TARGET amd64-unicode
  !else
    !define TARGET x86-unicode
  !endif
!endif
Target ${TARGET}
SetCompressor ${COMPRESSOR}
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
InstallDir "\Offscribe" ; only so that Browse appends this name; .onInit chooses the folder

Name "Offscribe"
OutFile "${SETUP}"
BrandingText "Offscribe ${VERSION}"
VIProductVersion "${VERSION_NUMBERS}"
VIAddVersionKey ProductName "Offscribe"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Offscribe Setup"
VIAddVersionKey LegalCopyright "The Offscribe contributors, under the MIT licence"
!ifdef SIGN
  !finalize `${SIGN} "%1"` = 0
  !uninstfinalize `${SIGN} "%1"` = 0
!endif

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh
!include "shared.nsh"

Var Earlier ; the folder of the version that is being replaced

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_COMPONENTSPAGE_TEXT_TOP "$(Welcome)"
!insertmacro MUI_PAGE_COMPONENTS
!define MUI_PAGE_CUSTOMFUNCTION_PRE SkipWhenUpgrading
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION OpenWindow
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro Languages ; with their texts, from building/setup_texts.py

; An extra verb, which leaves the default program as it is.
!macro AddToMenu KIND
  WriteRegStr SHCTX "${CLASSES}\${KIND}\shell\Offscribe" "" "$(Verb)"
  WriteRegStr SHCTX "${CLASSES}\${KIND}\shell\Offscribe" Icon "${WINDOW}"
  WriteRegStr SHCTX "${CLASSES}\${KIND}\shell\Offscribe" NeverDefault ""
  WriteRegStr SHCTX "${CLASSES}\${KIND}\shell\Offscribe" MultiSelectModel Player ; or it hides beyond 15 files
  WriteRegStr SHCTX "${CLASSES}\${KIND}\shell\Offscribe\command" "" '"${WINDOW}" "%1"'
!macroend

Section "$(ProgramSection)"
  SectionIn RO
  Call CloseProgram
  ${If} $Earlier != ""
    Call RemoveFromWindows
  ${EndIf}
  Call RemoveFiles ; a library that is left over from another version can break this one

  ; These come first, so that an installation that stops halfway can be uninstalled.
  SetOutPath "$INSTDIR\_internal"
  ClearErrors
  File "${INSTALLED_LIST}"
  WriteUninstaller "${UNINSTALLER}"
  ${If} ${Errors}
    !insertmacro Stop ${FAILED} "$(Unwritable)"
  ${EndIf}
  Call Register
  !insertmacro CopyFiles

  SetOutPath "$INSTDIR"
  CreateShortcut "$SMPROGRAMS\Offscribe.lnk" "${WINDOW}" "" "" "" "" "" "$(Purpose)"
SectionEnd

Section "$(MenuSection)" MENU
  !insertmacro AddToMenu Directory
  !insertmacro AddToMediaMenus
  WriteRegDWORD SHCTX "${ENTRY}" MENU 1
SectionEnd

Section /o "$(DesktopSection)" DESKTOP
  CreateShortcut "$DESKTOP\Offscribe.lnk" "${WINDOW}"
  WriteRegDWORD SHCTX "${ENTRY}" DESKTOP 1
SectionEnd

Section /o "$(PathSection)" PATH
  !insertmacro Task "add-to-path $Scope"
  ${If} $0 != 0
    !insertmacro Stop ${FAILED} "$(NotOnPath)"
  ${EndIf}
  WriteRegDWORD SHCTX "${ENTRY}" PATH 1
SectionEnd

Section
  !insertmacro TellWindows
SectionEnd

Function Register
  WriteRegStr SHCTX "${ENTRY}" DisplayName "Offscribe"
  WriteRegStr SHCTX "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr SHCTX "${ENTRY}" DisplayIcon "${WINDOW}"
  WriteRegStr SHCTX "${ENTRY}" Publisher "The Offscribe contributors"
  WriteRegStr SHCTX "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr SHCTX "${ENTRY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr SHCTX "${ENTRY}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD SHCTX "${ENTRY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD SHCTX "${ENTRY}" NoModify 1
  WriteRegDWORD SHCTX "${ENTRY}" NoRepair 1
  WriteRegDWORD SHCTX "${ENTRY}" MENU 0
  WriteRegDWORD SHCTX "${ENTRY}" DESKTOP 0
  WriteRegDWORD SHCTX "${ENTRY}" PATH 0
FunctionEnd

; /NAME=1 or /NAME=0, else what was chosen last time, else the section's own default.
!macro Choose NAME
  ${GetOptions} $Options "/${NAME}=" $0
  ${If} $0 == ""
    ReadRegDWORD $0 SHCTX "${ENTRY}" ${NAME}
  ${EndIf}
  ${If} $0 == "1"
    !insertmacro SelectSection ${${NAME}}
  ${ElseIf} $0 == "0"
    !insertmacro UnselectSection ${${NAME}}
  ${ElseIf} $0 != ""
    !insertmacro Stop ${FAILED} "Write /${NAME}=1 or /${NAME}=0."
  ${EndIf}
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastBuild} 18362
    !insertmacro Stop ${FAILED} "$(OldWindows)"
  ${EndIf}
  SetRegView 64
  ${GetParameters} $Options
  ${IfThen} $INSTDIR == "\Offscribe" ${|} StrCpy $INSTDIR "" ${|}
  Call ChooseScope
  ${If} $Scope == machine
    ${If} $INSTDIR != ""
      StrCpy $Options "$Options /D=$INSTDIR"
    ${EndIf}
    !insertmacro BecomeAdministrator "$EXEPATH" "/ALLUSERS $Options"
    SetShellVarContext all
  ${EndIf}
  Call ChooseFolder
  !insertmacro Choose MENU
  !insertmacro Choose DESKTOP
  !insertmacro Choose PATH
FunctionEnd

; For this user, unless asked otherwise or only an installation for all users is there to upgrade.
Function ChooseScope
  ReadRegStr $1 HKCU "${ENTRY}" InstallLocation
  ReadRegStr $2 HKLM "${ENTRY}" InstallLocation
  StrCpy $Scope user
  ${If} $1 == ""
  ${AndIf} $2 != ""
    StrCpy $Scope machine
  ${EndIf}
  ClearErrors
  ${GetOptions} $Options "/CURRENTUSER" $0
  ${IfNotThen} ${Errors} ${|} StrCpy $Scope user ${|}
  ClearErrors
  ${GetOptions} $Options "/ALLUSERS" $0
  ${IfNotThen} ${Errors} ${|} StrCpy $Scope machine ${|}
FunctionEnd

Function ChooseFolder
  ReadRegStr $Earlier SHCTX "${ENTRY}" InstallLocation
  ${IfNot} ${FileExists} "$Earlier\uninstall.exe"
    StrCpy $Earlier ""
  ${EndIf}
  ${If} $Earlier != ""
    ${If} $INSTDIR != ""
    ${AndIf} $INSTDIR != $Earlier
      !insertmacro Stop ${FAILED} "$(Elsewhere)"
    ${EndIf}
    StrCpy $INSTDIR $Earlier
  ${ElseIf} $INSTDIR != "" ; from /D=
  ${ElseIf} $Scope == machine
    StrCpy $INSTDIR "$PROGRAMFILES64\Offscribe"
  ${Else}
    StrCpy $INSTDIR "$LOCALAPPDATA\Programs\Offscribe"
  ${EndIf}
FunctionEnd

Function SkipWhenUpgrading
  ${IfThen} $Earlier != "" ${|} Abort ${|}
FunctionEnd

Function OpenWindow
  ${If} $Scope == machine ; as the user, since Windows lets nobody drop files on an administrator's window
    Exec '"$WINDIR\explorer.exe" "${WINDOW}"'
  ${Else}
    Exec '"${WINDOW}"'
  ${EndIf}
FunctionEnd

!include "uninstall.nsh"
