import QtQuick
import "../controls"

// A reaction. It is drawn here, since a system may have no font with emoji.
Image {
    required property string name

    width: Theme.px(20)
    height: width
    sourceSize: Qt.size(width, height)
    source: name ? name + ".svg" : ""
}
