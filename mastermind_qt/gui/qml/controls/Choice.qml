import QtQuick

// One of several, of which one is chosen.
Button {
    property bool chosen: false

    look: chosen ? "primary" : "plain"
    implicitHeight: Theme.px(36)
    Accessible.role: Accessible.RadioButton
    Accessible.checkable: true
    Accessible.checked: chosen
}
