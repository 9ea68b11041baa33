"""Answers UPnP as a router that has given port 3536 away and grants only permanent leases.

Usage: old_router.py LAN_ADDRESS PUBLIC_ADDRESS      It opens no port.
"""

import socket
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

LAN_ADDRESS, PUBLIC_ADDRESS = sys.argv[1:]
SERVICE = "urn:schemas-upnp-org:service:WANIPConnection:1"
DEVICE = f"""<root><device><serviceList><service><serviceType>{SERVICE}</serviceType>
<controlURL>/control</controlURL><SCPDURL>/actions</SCPDURL></service></serviceList></device></root>"""
ARGUMENTS = "".join(
    f"<argument><name>{name}</name><direction>in</direction></argument>"
    for name in ["NewExternalPort", "NewLeaseDuration"]
)
ACTIONS = f"""<scpd><actionList><action><name>AddPortMapping</name>
<argumentList>{ARGUMENTS}</argumentList></action></actionList></scpd>"""


def fault(code: int) -> str:
    error = f"<errorCode>{code}</errorCode><errorDescription>no</errorDescription>"
    return f"<Fault><detail><UPnPError>{error}</UPnPError></detail></Fault>"


def answer(request: str) -> str:
    if "GetExternalIPAddress" in request:
        address = f"<NewExternalIPAddress>{PUBLIC_ADDRESS}</NewExternalIPAddress>"
        return f"<GetExternalIPAddressResponse>{address}</GetExternalIPAddressResponse>"
    if "<NewExternalPort>3536<" in request:
        return fault(718)
    return "<AddPortMappingResponse/>" if "<NewLeaseDuration>0<" in request else fault(725)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.reply(ACTIONS if self.path == "/actions" else DEVICE)

    def do_POST(self) -> None:
        request = self.rfile.read(int(self.headers["Content-Length"])).decode()
        self.reply(f"<Envelope><Body>{answer(request)}</Body></Envelope>")

    def reply(self, text: str) -> None:
        self.send_response(200)
        self.end_headers()
        self.wfile.write(text.encode())


threading.Thread(target=HTTPServer((LAN_ADDRESS, 5000), Handler).serve_forever).start()
searches = socket.socket(type=socket.SOCK_DGRAM)
group = socket.inet_aton("239.255.255.250") + socket.inet_aton(LAN_ADDRESS)
searches.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, group)
searches.bind(("", 1900))
while True:
    _, searcher = searches.recvfrom(2048)
    location = f"HTTP/1.1 200 OK\r\nLOCATION: http://{LAN_ADDRESS}:5000/device\r\n\r\n"
    searches.sendto(location.encode(), searcher)
