import QtQuick

// All text goes through here, so that a player's name is never read as markup.
Text {
    property real size: 14
    property bool strong: false

    textFormat: Text.PlainText
    color: Theme.text
    font.pixelSize: Theme.px(size)
    font.weight: strong ? Font.DemiBold : Font.Normal
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
