; The uninstaller.

Function un.onInit
  SetRegView 64
  ${GetParameters} $Options
  StrCpy $Scope user
  ReadRegStr $0 HKLM "${ENTRY}" InstallLocation
  ${If} $0 == $INSTDIR
    StrCpy $Scope machine
    !insertmacro BecomeAdministrator "${UNINSTALLER}" ""
    SetShellVarContext all
  ${EndIf}
FunctionEnd

Section Uninstall
  Call un.CloseProgram
  ReadRegStr $9 SHCTX "${ENTRY}" InstallLocation
  ${If} $9 == $INSTDIR ; and not a copy of the folder, or one that another installation has replaced
    Call un.OfferToDeleteData
    Call un.RemoveFromWindows
    DeleteRegValue HKCU "Software\Microsoft\Windows\CurrentVersion\Run" Offscribe ; start at sign-in
    DeleteRegKey SHCTX "${ENTRY}"
    !insertmacro TellWindows
  ${EndIf}
  Call un.CloseProgram
  Call un.RemoveFiles
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"
SectionEnd

; Never when silent, and never for all users: the administrator cannot answer for the others.
Function un.OfferToDeleteData
  ${If} $Scope == user
  ${AndIf} ${FileExists} "$LOCALAPPDATA\offscribe\*.*"
  ${AndIf} ${Cmd} `MessageBox MB_YESNO|MB_ICONQUESTION|MB_DEFBUTTON2 "$(DeleteData)" /SD IDNO IDYES`
    !insertmacro Task delete-data
    ${If} $0 != 0
      MessageBox MB_OK|MB_ICONEXCLAMATION "$(NotDeleted)" /SD IDOK
    ${EndIf}
  ${EndIf}
FunctionEnd
