import QtQuick

// A small cross.
Button {
    width: Theme.px(22)
    height: width
    look: "quiet"
    text: "×"
}
