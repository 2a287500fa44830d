import QtQuick
import Mastermind.Game
import "../controls"

// For a party's host, on each guest.
Button {
    required property WallView view
    required property int number
    required property string guest

    objectName: "remove" + number
    width: Theme.px(22)
    height: width
    look: "quiet"
    text: "×"
    spoken: view.removeLabel + " " + guest
    onClicked: view.remove(number)
}
